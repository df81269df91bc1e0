--[[ was
levels[1] = {{1, 1, 1}, {1, 1, 1}}
]]
local levels = {}
levels[1] = { -- it's number 1
   { 1, 1, 0, 2, 2, 0 },
   { 0, 3, 0, 0, 3, 1 },
   { 2, 0, 1, 1, 0, 0 },
}
levels[2] = { -- it's number 2
   { 3, 0, 0, 0, 0, 3 },
   { 0, 2, 2, 2, 2, 0 },
   { 0, 0, 1, 1, 0, 0 },
}
for i = 1, #levels do print(i) end
return levels
