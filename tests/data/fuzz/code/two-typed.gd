extends Node

@export var speed := 200.0
const LEVELS: Array = [
	[
		[0, 0, -1, 1, 1, -1],
		[-1, 2, -1, -1, 2, 0],
		[1, -1, 0, 0, -1, -1],
	],
	[
		[2, -1, -1, -1, -1, 2],
		[-1, 1, 1, 1, 1, -1],
		[-1, -1, 0, 0, -1, -1],
	],
]

func _ready():
	$Label.text = "Level"
