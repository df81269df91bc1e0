class First {
  void build() {
    bricks.add(new Brick(0, 0, Color.RED));
    bricks.add(new Brick(50, 0, Color.RED));
    bricks.add(new Brick(150, 0, Color.GREEN));
    bricks.add(new Brick(200, 0, Color.GREEN));
    bricks.add(new Brick(50, 20, Color.BLUE));
    bricks.add(new Brick(200, 20, Color.BLUE));
    bricks.add(new Brick(250, 20, Color.RED));
    bricks.add(new Brick(0, 40, Color.GREEN));
    bricks.add(new Brick(100, 40, Color.RED));
    bricks.add(new Brick(150, 40, Color.RED));
    ball = new Ball(100, 300);
  }
}
