class First {
  void build() {
    bricks.add(new Brick(0, 0, Color.RED));
    bricks.add(new Brick(50ks.add(new Brick(150, 0, Color.GREEN));
    bricks.add(new Briolor.RED));
    bricks.add(new Brick(0, 40, Color.GREEN));
    bricks.add(new Brick(100, 40, Color.REDzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz));
    bricks.add(new Brick(150, 40, Color.RED));
    ball = new Ball(100, 300);
  }
}
