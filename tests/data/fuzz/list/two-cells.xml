<Game>
  <Level id="1">
    <Paddle col="3" row="20"/>
    <Brick col="0" row="0" hits="1"/>
    <Brick col="1" row="0" hits="1"/>
    <Brick col="3" row="0" hits="2"/>
    <Brick col="4" row="0" hits="2"/>
    <Brick col="1" row="1" hits="3"/>
    <Brick col="4" row="1" hits="3"/>
    <Brick col="5" row="1" hits="1"/>
    <Brick col="0" row="2" hits="2"/>
    <Brick col="2" row="2" hits="1"/>
    <Brick col="3" row="2" hits="1"/>
  </Level>
  <Level id="2">
    <Paddle col="3" row="20"/>
    <Brick col="0" row="0" hits="3"/>
    <Brick col="5" row="0" hits="3"/>
    <Brick col="1" row="1" hits="2"/>
    <Brick col="2" row="1" hits="2"/>
    <Brick col="3" row="1" hits="2"/>
    <Brick col="4" row="1" hits="2"/>
    <Brick col="2" row="2" hits="1"/>
    <Brick col="3" row="2" hits="1"/>
  </Level>
</Game>
