<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ringbrick">
    <comment>Ringbrick level pack</comment>
    <comment xml:lang="ja">Ringbrick レベルパック</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.ringbrick.Ringbrick"/>
    <glob pattern="*.bricks"/>
  </mime-type>
</mime-info>
