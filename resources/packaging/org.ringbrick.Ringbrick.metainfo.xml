<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.ringbrick.Ringbrick</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Ringbrick</name>
  <summary>Design and play brick-breaker stages</summary>
  <summary xml:lang="ja">ブロック崩しのステージを作って遊ぶ</summary>
  <description>
    <p>
      Ringbrick is a level editor and player for brick-breaker games. Design stages from blocks,
      pegs, polygons and spinning rings, playtest them on exact collisions, and export them for your own game.
      It says whether a level can be won, and bots measure how hard it is.
    </p>
    <p xml:lang="ja">
      Ringbrick はブロック崩しのレベルエディター兼プレイヤーです。四角いブロックと回転するリングでステージを作り、正確な衝突判定でテストプレイし、自分のゲーム用にエクスポートできます。レベルがクリア可能かどうかを判定し、ボットが難しさを測ります。
    </p>
  </description>
  <launchable type="desktop-id">org.ringbrick.Ringbrick.desktop</launchable>
  <provides>
    <binary>ringbrick</binary>
    <mediatype>application/x-ringbrick</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
