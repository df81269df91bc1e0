<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Type to search the commands</source>
        <translation>入力してコマンドを検索</translation>
    </message>
</context>
<context>
    <name>Dial</name>
    <message>
        <source>Helpful drops</source>
        <translation>有利なドロップ</translation>
    </message>
    <message>
        <source>Harmful drops</source>
        <translation>不利なドロップ</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>ボールの速さ</translation>
    </message>
    <message>
        <source>Paddle width</source>
        <translation>パドルの幅</translation>
    </message>
    <message>
        <source>Pace of motion</source>
        <translation>動きの速さ</translation>
    </message>
    <message>
        <source>Random drops</source>
        <translation>ランダムドロップ</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>ライフ</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 はすでに存在します。置き換えますか?</translation>
    </message>
    <message>
        <source>What it holds will be lost.</source>
        <translation>現在の内容は失われます。</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>ウェーブ</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>錠</translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>檻</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>コア</translation>
    </message>
</context>
<context>
    <name>Effect</name>
    <message>
        <source>Points</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Adds to the score.</source>
        <translation>スコアが増えます。</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>ライフ</translation>
    </message>
    <message>
        <source>Gives more lives.</source>
        <translation>ライフが増えます。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Widens the paddle.</source>
        <translation>パドルが広くなります。</translation>
    </message>
    <message>
        <source>Narrows the paddle.</source>
        <translation>パドルが狭くなります。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Slows the ball.</source>
        <translation>ボールが遅くなります。</translation>
    </message>
    <message>
        <source>Speeds the ball up.</source>
        <translation>ボールが速くなります。</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>ボールの数</translation>
    </message>
    <message>
        <source>Splits each ball.</source>
        <translation>すべてのボールが分裂します。</translation>
    </message>
    <message>
        <source>Longest hold</source>
        <translation>最長の保持時間</translation>
    </message>
    <message>
        <source>The paddle holds a returned ball.</source>
        <translation>受けたボールがパドルにくっつきます。</translation>
    </message>
    <message>
        <source>The ball goes through bricks and soft walls.</source>
        <translation>ボールがレンガとやわらかい壁を貫通します。</translation>
    </message>
    <message>
        <source>Blast reach</source>
        <translation>爆風の範囲</translation>
    </message>
    <message>
        <source>Each brick that the ball hits explodes.</source>
        <translation>ボールが当たったレンガが爆発します。</translation>
    </message>
    <message>
        <source>Shots a second</source>
        <translation>毎秒の発射数</translation>
    </message>
    <message>
        <source>Both ends of the paddle fire.</source>
        <translation>パドルの両端から弾を撃ちます。</translation>
    </message>
    <message>
        <source>A floor keeps the ball in.</source>
        <translation>床ができ、ボールが落ちなくなります。</translation>
    </message>
    <message>
        <source>Any of the other usual items.</source>
        <translation>ほかの標準アイテムのどれかになります。</translation>
    </message>
    <message>
        <source>Does nothing.</source>
        <translation>何も起こりません。</translation>
    </message>
    <message>
        <source>The paddle serves more balls.</source>
        <translation>パドルからボールを追加で発射します。</translation>
    </message>
    <message>
        <source>Bricks that drop nothing else drop points.</source>
        <translation>何も落とさないレンガが得点を落とします。</translation>
    </message>
    <message>
        <source>Good items drift towards the paddle.</source>
        <translation>有利なアイテムがパドルに引き寄せられます。</translation>
    </message>
    <message>
        <source>Takes the good items that are falling, and removes the others.</source>
        <translation>落下中の有利なアイテムをすべて取り、残りを消します。</translation>
    </message>
    <message>
        <source>Added time</source>
        <translation>延長する時間</translation>
    </message>
    <message>
        <source>The items in force last longer.</source>
        <translation>発動中のアイテムが長持ちします。</translation>
    </message>
    <message>
        <source>Shows all hidden bricks.</source>
        <translation>隠れたレンガをすべて表示します。</translation>
    </message>
    <message>
        <source>Soft walls and tough bricks become plain ones.</source>
        <translation>やわらかい壁と硬いレンガが普通のレンガになります。</translation>
    </message>
    <message>
        <source>The bricks beside explosive ones become explosive.</source>
        <translation>爆発するレンガの隣も爆発するようになります。</translation>
    </message>
    <message>
        <source>Wins the level at once.</source>
        <translation>すぐにレベルクリアになります。</translation>
    </message>
    <message>
        <source>Ends all items in force.</source>
        <translation>発動中のアイテムをすべて終了します。</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>パドルが動かせなくなります。</translation>
    </message>
    <message>
        <source>The paddle is gone while it stands still.</source>
        <translation>止まっている間、パドルが消えます。</translation>
    </message>
    <message>
        <source>Bricks are seen only near a ball.</source>
        <translation>ボールの近くのレンガしか見えなくなります。</translation>
    </message>
    <message>
        <source>The ball leaves bricks and walls in random directions.</source>
        <translation>ボールがレンガや壁からランダムな向きに跳ね返ります。</translation>
    </message>
    <message>
        <source>Harmless hits</source>
        <translation>無効になる確率</translation>
    </message>
    <message>
        <source>Some hits do no damage.</source>
        <translation>当たってもダメージを与えないことがあります。</translation>
    </message>
    <message>
        <source>Harmful items drift towards the paddle.</source>
        <translation>不利なアイテムがパドルに引き寄せられます。</translation>
    </message>
    <message>
        <source>Takes the balls in play, and a life.</source>
        <translation>プレイ中のボールとライフを 1 つ失います。</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Drop</source>
        <translation>ドロップ</translation>
    </message>
    <message>
        <source>The item that the brick holds. Any name may be typed.</source>
        <translation>レンガが持つアイテムです。任意の名前を入力できます。</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Your own named values, carried into exports.</source>
        <translation>自由に名前を付けられる値で、エクスポートに含まれます。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>The kind of brick, from the pack&apos;s palette.</source>
        <translation>パックのパレットにあるレンガの種類です。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形</translation>
    </message>
    <message>
        <source>Three walls and a sliding paddle, or an open rim with a paddle that circles it.</source>
        <translation>三方の壁と左右に動くパドル、または開いた外周とそれを回るパドルです。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The floor&apos;s colour. A bright one is dimmed, so that bricks stand out.</source>
        <translation>床の色です。明るい色は、レンガが目立つように暗く表示されます。</translation>
    </message>
    <message>
        <source>Drop table</source>
        <translation>ドロップ表</translation>
    </message>
    <message>
        <source>Which items the drop chance gives, and how often.</source>
        <translation>ドロップ率で出るアイテムと、その頻度です。</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>衝突判定</translation>
    </message>
    <message>
        <source>Exact finds the very moment of each contact. Stepped looks for overlaps after short steps, as many small games do.</source>
        <translation>「厳密」は接触の瞬間を正確に求めます。「ステップ」は多くの小さなゲームと同じく、少しずつ動かして重なりを調べます。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>The level&apos;s name.</source>
        <translation>レベルの名前です。</translation>
    </message>
    <message>
        <source>Who made the level.</source>
        <translation>レベルを作った人です。</translation>
    </message>
    <message>
        <source>The pack&apos;s name.</source>
        <translation>パックの名前です。</translation>
    </message>
    <message>
        <source>Who made the pack.</source>
        <translation>パックを作った人です。</translation>
    </message>
    <message>
        <source>The point that the ring turns about.</source>
        <translation>リングの回転の中心です。</translation>
    </message>
    <message>
        <source>Centre X</source>
        <translation>中心 X</translation>
    </message>
    <message>
        <source>Centre Y</source>
        <translation>中心 Y</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>The left edge, before rotation.</source>
        <translation>回転前の左端です。</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>The top edge, before rotation.</source>
        <translation>回転前の上端です。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>The block&apos;s width.</source>
        <translation>ブロックの幅です。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>The block&apos;s height.</source>
        <translation>ブロックの高さです。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>A clockwise turn about the block&apos;s centre.</source>
        <translation>ブロックの中心を軸にした時計回りの回転です。</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>内側の半径</translation>
    </message>
    <message>
        <source>The radius of the hole; 0 makes pie slices.</source>
        <translation>穴の半径です。0 にすると扇形になります。</translation>
    </message>
    <message>
        <source>Outer radius</source>
        <translation>外側の半径</translation>
    </message>
    <message>
        <source>The radius of the outer edge.</source>
        <translation>外周の半径です。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>How many slots go round the ring.</source>
        <translation>リング 1 周あたりのスロットの数です。</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>How fast the ring turns; above 0 is clockwise.</source>
        <translation>リングが回る速さです。正の値で時計回りになります。</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>すき間</translation>
    </message>
    <message>
        <source>The angle left open between two bricks.</source>
        <translation>隣り合うレンガの間に空ける角度です。</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>位相</translation>
    </message>
    <message>
        <source>Where the first slot starts, clockwise from the right.</source>
        <translation>最初のスロットの開始位置です。右から時計回りに測ります。</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>耐久力</translation>
    </message>
    <message>
        <source>How many hits break the brick.</source>
        <translation>レンガが壊れるまでのヒット数です。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Points for breaking the brick.</source>
        <translation>レンガを壊したときの得点です。</translation>
    </message>
    <message>
        <source>Regenerates</source>
        <translation>回復時間</translation>
    </message>
    <message>
        <source>Seconds per hit regained; 0 is never.</source>
        <translation>耐久力が 1 回復するまでの秒数です。0 では回復しません。</translation>
    </message>
    <message>
        <source>Indestructible</source>
        <translation>破壊不能</translation>
    </message>
    <message>
        <source>Never breaks, and need not be cleared.</source>
        <translation>壊れません。クリアのために壊す必要もありません。</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>爆発する</translation>
    </message>
    <message>
        <source>Takes its neighbours with it.</source>
        <translation>周りのレンガも巻き込んで壊します。</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隠れている</translation>
    </message>
    <message>
        <source>Unseen until first hit.</source>
        <translation>最初に当たるまで見えません。</translation>
    </message>
    <message>
        <source>Stays broken</source>
        <translation>壊れたら戻らない</translation>
    </message>
    <message>
        <source>Regenerates only while it stands.</source>
        <translation>壊れていない間だけ回復します。</translation>
    </message>
    <message>
        <source>The distance between the side walls.</source>
        <translation>左右の壁の間の距離です。</translation>
    </message>
    <message>
        <source>The distance from the top wall to the open bottom.</source>
        <translation>上の壁から、開いた下端までの距離です。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The distance from the centre to the rim.</source>
        <translation>中心から外周までの距離です。</translation>
    </message>
    <message>
        <source>The ball&apos;s radius.</source>
        <translation>ボールの半径です。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>The ball&apos;s speed when served.</source>
        <translation>発射時のボールの速さです。</translation>
    </message>
    <message>
        <source>The paddle&apos;s length; along the rim in a round arena.</source>
        <translation>パドルの長さです。円形アリーナでは外周に沿って測ります。</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚さ</translation>
    </message>
    <message>
        <source>The distance from the paddle&apos;s front to its back.</source>
        <translation>パドルの前面から背面までの距離です。</translation>
    </message>
    <message>
        <source>Key speed</source>
        <translation>キー速度</translation>
    </message>
    <message>
        <source>How fast the arrow keys move the paddle.</source>
        <translation>矢印キーでパドルが動く速さです。</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>ライフ</translation>
    </message>
    <message>
        <source>How many balls the player may lose.</source>
        <translation>落としてもよいボールの数です。</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>打ち分け角</translation>
    </message>
    <message>
        <source>How far the paddle&apos;s very end turns a return.</source>
        <translation>パドルの端で打ち返したときに曲がる角度です。</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Each return multiplies the ball&apos;s speed by this.</source>
        <translation>打ち返すたびに、ボールの速さにこの値を掛けます。</translation>
    </message>
    <message>
        <source>Speed cap</source>
        <translation>加速の上限</translation>
    </message>
    <message>
        <source>The most that returns multiply the speed by.</source>
        <translation>打ち返しで速さが最大何倍になるかです。</translation>
    </message>
    <message>
        <source>Rim speed</source>
        <translation>外周の速さ</translation>
    </message>
    <message>
        <source>Speed at the rim over speed at the centre. Above 1 the ball slows in the middle, below 1 near the paddle.</source>
        <translation>中心での速さに対する外周での速さの比です。1 より大きいと中央で、小さいとパドルの近くでボールが遅くなります。</translation>
    </message>
    <message>
        <source>Least angle</source>
        <translation>最小角度</translation>
    </message>
    <message>
        <source>Bounces keep this far from horizontal, or from circling in a round arena; 0 is off.</source>
        <translation>跳ね返りを水平（円形アリーナでは周回方向）からこの角度以上離します。0 で無効です。</translation>
    </message>
    <message>
        <source>Drop chance</source>
        <translation>ドロップ率</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>セルの幅</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>セルの高さ</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>アリーナ</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>ボール</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>パドル</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Rect</source>
        <translation>長方形</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>円形</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>厳密</translation>
    </message>
    <message>
        <source>Stepped</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>The group that it belongs to, and moves with.</source>
        <translation>所属し、一緒に動くグループです。</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>動き</translation>
    </message>
    <message>
        <source>How the group moves, besides going along with its parent.</source>
        <translation>親グループの動きに加えて、このグループがどう動くかです。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>停止時間</translation>
    </message>
    <message>
        <source>How long the group waits there. Click a point with the Motion tool to set its own.</source>
        <translation>グループがその点で止まる時間です。動きツールで点をクリックすると、点ごとに設定できます。</translation>
    </message>
    <message>
        <source>No other group of the level has it.</source>
        <translation>レベル内のほかのグループと同じ名前は使えません。</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>親グループ</translation>
    </message>
    <message>
        <source>The group that this one belongs to, and moves with.</source>
        <translation>このグループが所属し、一緒に動くグループです。</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>The seconds until the motion repeats, with any pauses.</source>
        <translation>動きが一巡するまでの秒数です。停止時間を含みます。</translation>
    </message>
    <message>
        <source>How far into the motion the level starts; 360° is all of it.</source>
        <translation>レベル開始時に動きがどこまで進んでいるかです。360°で一巡です。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>ずれ</translation>
    </message>
    <message>
        <source>How far each block is ahead of the one before. It turns a row into a wave, and a stack into a train.</source>
        <translation>各ブロックがひとつ前よりどれだけ先行するかです。列は波に、重ねたブロックは列車になります。</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>傾き</translation>
    </message>
    <message>
        <source>A clockwise turn of the orbit about its start.</source>
        <translation>始点を中心に軌道を時計回りに傾けます。</translation>
    </message>
    <message>
        <source>How fast the group turns; above 0 is clockwise.</source>
        <translation>グループが回る速さです。正の値は時計回りです。</translation>
    </message>
    <message>
        <source>How far it swings to each side; above 0 it starts clockwise.</source>
        <translation>左右に振れる角度です。正の値は時計回りに振れ始めます。</translation>
    </message>
    <message>
        <source>Radius X</source>
        <translation>半径 X</translation>
    </message>
    <message>
        <source>From the orbit&apos;s centre to its start.</source>
        <translation>軌道の中心から始点までの距離です。</translation>
    </message>
    <message>
        <source>Radius Y</source>
        <translation>半径 Y</translation>
    </message>
    <message>
        <source>The other radius; below 0 goes round the other way.</source>
        <translation>もう一方の半径です。負の値は逆向きに回ります。</translation>
    </message>
    <message>
        <source>The point that the group turns about.</source>
        <translation>グループが回る中心の点です。</translation>
    </message>
    <message>
        <source>Pivot X</source>
        <translation>支点 X</translation>
    </message>
    <message>
        <source>Pivot Y</source>
        <translation>支点 Y</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Goes round, instead of there and back.</source>
        <translation>往復せずに周回します。</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>緩急</translation>
    </message>
    <message>
        <source>Slows to each stop, and starts gently.</source>
        <translation>止まる前に減速し、ゆっくり動き出します。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>なめらか</translation>
    </message>
    <message>
        <source>Follows a curve through the points.</source>
        <translation>点を通る曲線に沿って動きます。</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック中</translation>
    </message>
    <message>
        <source>The editor&apos;s tools leave its bricks alone.</source>
        <translation>エディターのツールはこのグループのレンガを変更しません。</translation>
    </message>
    <message>
        <source>The editor does not show its bricks. They still play.</source>
        <translation>エディターではレンガを表示しません。プレイには登場します。</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>周回</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>振り子</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>What the blocks are laid along.</source>
        <translation>ブロックを並べる線の種類です。</translation>
    </message>
    <message>
        <source>What fills the block&apos;s box. A lone polygon&apos;s corners can be dragged.</source>
        <translation>ブロックの枠の中の形です。多角形を 1 つだけ選ぶと、頂点をドラッグできます。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>One line. Letters past A to Z come from the system&apos;s font.</source>
        <translation>1 行の文字です。A～Z 以外の文字にはシステムのフォントを使います。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>ゲート</translation>
    </message>
    <message>
        <source>How many evenly spread slots a new ring leaves empty.</source>
        <translation>新しいリングで等間隔に空けるスロットの数です。</translation>
    </message>
    <message>
        <source>The shape of new blocks.</source>
        <translation>新しいブロックの形です。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>How the kinds that are marked in the Bricks list are shared out. Ctrl+click and Shift+click mark them.</source>
        <translation>レンガの一覧で選んだ種類の並べ方です。Ctrl+クリックや Shift+クリックで複数選べます。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>The same seed gives the same scatter.</source>
        <translation>同じシードなら同じ散らばり方になります。</translation>
    </message>
    <message>
        <source>Counted along each row, ring or curve of the selection.</source>
        <translation>選択範囲の行、リング、曲線ごとに数えます。</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>from</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>セル</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>互い違い</translation>
    </message>
    <message>
        <source>Every other row of the level&apos;s grid stands half a cell to the right.</source>
        <translation>レベルのグリッドを、1 行おきに半セル右へずらします。</translation>
    </message>
    <message>
        <source>Wedges</source>
        <translation>くさび形</translation>
    </message>
    <message>
        <source>The blocks taper, so that they sit flush round the centre.</source>
        <translation>ブロックを先細りにして、中心の周りにすき間なく並べます。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Any name may be typed; None takes drops away.</source>
        <translation>任意の名前を入力できます。「なし」はドロップを取り除きます。</translation>
    </message>
    <message>
        <source>How many blocks share the curve. Without it, the spacing decides.</source>
        <translation>曲線に並べるブロックの数です。指定しなければ間隔で決まります。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>From one block to the next, along the curve.</source>
        <translation>曲線に沿って測った、次のブロックまでの距離です。</translation>
    </message>
    <message>
        <source>Block width</source>
        <translation>ブロックの幅</translation>
    </message>
    <message>
        <source>Blocks that would overlap are narrower.</source>
        <translation>重なってしまうブロックは細くなります。</translation>
    </message>
    <message>
        <source>Block height</source>
        <translation>ブロックの高さ</translation>
    </message>
    <message>
        <source>The blocks&apos; size across the curve.</source>
        <translation>曲線を横切る向きのブロックの大きさです。</translation>
    </message>
    <message>
        <source>The least space between two blocks.</source>
        <translation>ブロックどうしの最小のすき間です。</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>曲線に沿う</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>水平のまま</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>巻き数</translation>
    </message>
    <message>
        <source>How often the spiral goes round.</source>
        <translation>らせんが回る回数です。</translation>
    </message>
    <message>
        <source>Where the spiral starts.</source>
        <translation>らせんが始まる位置です。</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波の数</translation>
    </message>
    <message>
        <source>How many lie between the ends.</source>
        <translation>両端の間にある波の数です。</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>How far it swings to each side; below 0 it starts the other way.</source>
        <translation>両側への振れ幅です。0 未満では逆向きに始まります。</translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation>反時計回り</translation>
    </message>
    <message>
        <source>The way that the blocks go round.</source>
        <translation>ブロックが並ぶ向きです。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>円弧</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>円</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>らせん</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波</translation>
    </message>
    <message>
        <source>Bézier</source>
        <translation>ベジェ</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Wedges fill the curve and sit flush. Other blocks keep their shape, and turn with the curve or stay upright.</source>
        <translation>くさび形は曲線をすき間なく埋めます。それ以外のブロックは形を保ち、曲線に沿って回るか、水平のまま並びます。</translation>
    </message>
    <message>
        <source>From one column of the grid to the next.</source>
        <translation>グリッドの列から次の列までの距離です。</translation>
    </message>
    <message>
        <source>From one row of the grid to the next.</source>
        <translation>グリッドの行から次の行までの距離です。</translation>
    </message>
    <message>
        <source>The space left between the blocks of neighbouring cells.</source>
        <translation>隣り合うセルのブロックの間に空けるすき間です。</translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation>行のずれ</translation>
    </message>
    <message>
        <source>The share of a cell by which every other row stands to the right.</source>
        <translation>1 行おきに右へずらす量を、セルに対する割合で指定します。</translation>
    </message>
    <message>
        <source>Offset X</source>
        <translation>オフセット X</translation>
    </message>
    <message>
        <source>How far the whole grid is moved to the right.</source>
        <translation>グリッド全体を右へ動かす距離です。</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>オフセット Y</translation>
    </message>
    <message>
        <source>How far the whole grid is moved down.</source>
        <translation>グリッド全体を下へ動かす距離です。</translation>
    </message>
    <message>
        <source>The chance that a brick with no drop of its own gives an item.</source>
        <translation>ドロップを持たないレンガがアイテムを出す確率です。</translation>
    </message>
    <message>
        <source>From the centre to the middle of the outermost blocks.</source>
        <translation>中心から、いちばん外側のブロックの中央までの距離です。</translation>
    </message>
    <message>
        <source>Fit the grid to the mirror</source>
        <translation>グリッドを対称に合わせる</translation>
    </message>
    <message>
        <source>Mirrored blocks would miss the grid. This moves the grid so that they keep to it.</source>
        <translation>このままでは、対称のブロックがグリッドからずれます。ずれないようにグリッドを動かします。</translation>
    </message>
    <message>
        <source>Comes after</source>
        <translation>出現条件</translation>
    </message>
    <message>
        <source>Its bricks are absent until that group is cleared.</source>
        <translation>そのグループがクリアされるまで、レンガは現れません。</translation>
    </message>
    <message>
        <source>Lasts until</source>
        <translation>消滅条件</translation>
    </message>
    <message>
        <source>Its bricks, indestructible ones too, vanish when that group is cleared.</source>
        <translation>そのグループがクリアされると、破壊不能のものも含めてレンガが消えます。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>ゴール</translation>
    </message>
    <message>
        <source>The level is won when this group is cleared. Without one, every breakable brick must go.</source>
        <translation>このグループをクリアするとレベルクリアです。指定しない場合は、壊せるレンガをすべて壊す必要があります。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>背景画像</translation>
    </message>
    <message>
        <source>The look of the level&apos;s floor, walls and bricks.</source>
        <translation>レベルの床、壁、レンガの見た目です。</translation>
    </message>
    <message>
        <source>A picture on the level&apos;s floor. It is stored in the pack.</source>
        <translation>レベルの床に敷く画像です。パックの中に保存されます。</translation>
    </message>
    <message>
        <source>The theme of the levels that have none of their own.</source>
        <translation>テーマを指定していないレベルのテーマです。</translation>
    </message>
    <message>
        <source>The backdrop of the levels that have none of their own.</source>
        <translation>背景画像を指定していないレベルの背景画像です。</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>What the bricks at the arrow&apos;s head do when those at its tail are cleared.</source>
        <translation>矢印の根元のレンガがクリアされたときの、先端のレンガの動作です。</translation>
    </message>
    <message>
        <source>Run&apos;s lives</source>
        <translation>開始時のライフ</translation>
    </message>
    <message>
        <source>The lives that a run through the pack starts with; 0 takes those of its first level.</source>
        <translation>パックを通してプレイするときの最初のライフです。0 なら最初のレベルの値を使います。</translation>
    </message>
    <message>
        <source>Extra life at</source>
        <translation>ライフ追加点</translation>
    </message>
    <message>
        <source>Each time that a run&apos;s score passes a multiple of this, it gains a life; 0 is never.</source>
        <translation>通算スコアがこの倍数に達するたびにライフが 1 つ増えます。0 なら増えません。</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>ナイト</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>ネオン</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>レトロ</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>設計図</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>ペーパー</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>オーシャン</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>残り火</translation>
    </message>
    <message>
        <source>Heals to</source>
        <translation>回復の上限</translation>
    </message>
    <message>
        <source>The most hits that it regenerates to, if that is more than it starts with.</source>
        <translation>最初の耐久を超えて回復する場合の、耐久の上限です。</translation>
    </message>
    <message>
        <source>Blast reach</source>
        <translation>爆風の範囲</translation>
    </message>
    <message>
        <source>How far its explosion reaches, in thicknesses of the brick.</source>
        <translation>爆発が届く距離を、レンガの厚さの倍数で表します。</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>バンパー</translation>
    </message>
    <message>
        <source>The ball leaves it this many times as fast, and then slows again; 1 is off.</source>
        <translation>ボールがこの倍率の速さで跳ね返り、その後もとに戻ります。1 で無効です。</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Breaks and scores, but neither a win nor a group waits for it.</source>
        <translation>壊すと得点になりますが、レベルやグループのクリアには必要ありません。</translation>
    </message>
    <message>
        <source>Soft wall</source>
        <translation>やわらかい壁</translation>
    </message>
    <message>
        <source>Indestructible, except to a piercing ball.</source>
        <translation>貫通ボール以外では壊せません。</translation>
    </message>
    <message>
        <source>Scatters</source>
        <translation>乱反射する</translation>
    </message>
    <message>
        <source>Sends the ball off in a random direction.</source>
        <translation>ボールをランダムな向きに跳ね返します。</translation>
    </message>
    <message>
        <source>Grows</source>
        <translation>増殖する</translation>
    </message>
    <message>
        <source>As it breaks, plain bricks grow in the empty places around it.</source>
        <translation>壊れると、周りの空いた場所に普通のレンガが生えます。</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>ポータル</translation>
    </message>
    <message>
        <source>The ball comes out of the other brick of the pair. Those of a kind pair up in their order.</source>
        <translation>ボールが対になるレンガから出てきます。同じ種類のものが順に対になります。</translation>
    </message>
</context>
<context>
    <name>Flaw</name>
    <message>
        <source>Sealed off</source>
        <translation>閉じ込められている</translation>
    </message>
    <message>
        <source>Neither the ball nor an explosion can reach this, so the level cannot be won without items. Open a way wider than the ball.</source>
        <translation>ボールも爆発も届かないため、アイテムなしではクリアできません。ボールより広い通り道を開けてください。</translation>
    </message>
    <message>
        <source>Out of reach outside the arena</source>
        <translation>アリーナの外で届かない</translation>
    </message>
    <message>
        <source>Nothing can break this, so the level cannot be won. Move it in, or delete it.</source>
        <translation>壊す手段がないため、クリアできません。内側へ移動するか、削除してください。</translation>
    </message>
    <message>
        <source>In the way of the paddle or the serve</source>
        <translation>パドルや発射の邪魔になる</translation>
    </message>
    <message>
        <source>The paddle, or the ball that waits on it, would pass through this. Move it away from the paddle&apos;s lane.</source>
        <translation>パドルや、その上で待つボールがこれを通り抜けてしまいます。パドルの通り道から離してください。</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>壊せるものがない</translation>
    </message>
    <message>
        <source>The level is won before the serve. Add a breakable brick.</source>
        <translation>発射する前にクリアになります。壊せるレンガを追加してください。</translation>
    </message>
    <message>
        <source>Past the arena&apos;s edge</source>
        <translation>アリーナからはみ出している</translation>
    </message>
    <message>
        <source>Overlapping</source>
        <translation>重なっている</translation>
    </message>
    <message>
        <source>A turning ring can squeeze the ball</source>
        <translation>回るリングがボールを挟む</translation>
    </message>
    <message>
        <source>A ring passes something with less room than the ball needs. A squeezed ball breaks the brick that pushes it, or else slips through the ring.</source>
        <translation>リングと何かの間がボールより狭くなります。挟まれたボールは、押してくるレンガを壊すか、リングをすり抜けます。</translation>
    </message>
    <message>
        <source>Too crowded to check in full</source>
        <translation>密集しすぎて調べきれない</translation>
    </message>
    <message>
        <source>This sticks out of the arena, or will as it moves.</source>
        <translation>アリーナからはみ出しているか、動くとはみ出します。</translation>
    </message>
    <message>
        <source>These bricks overlap, or will as they move.</source>
        <translation>これらのレンガは重なっているか、動くと重なります。</translation>
    </message>
    <message>
        <source>So many bricks lie on or pass each other that a sealed or overlapping one may have been missed.</source>
        <translation>重なったりすれ違ったりするレンガが多すぎるため、閉じ込めや重なりを見落とした可能性があります。</translation>
    </message>
    <message>
        <source>A key is inside its own cage</source>
        <translation>鍵が自分の檻の中にあります</translation>
    </message>
    <message>
        <source>The walls that keep the ball from these bricks vanish only when these bricks are gone. Move them out, or let the walls last until another group.</source>
        <translation>ボールをさえぎる壁は、このレンガを壊さないと消えません。レンガを外に出すか、壁の消滅条件を別のグループにしてください。</translation>
    </message>
    <message>
        <source>Groups wait in a circle</source>
        <translation>グループが互いを待っています</translation>
    </message>
    <message>
        <source>Each comes after a group that cannot be cleared until it has come, so none ever does. Remove one of the links.</source>
        <translation>どのグループも、自分が現れないとクリアできないグループを待っているため、現れません。リンクを 1 つ解除してください。</translation>
    </message>
    <message>
        <source>An endless wait</source>
        <translation>いつまでも待ち続けます</translation>
    </message>
    <message>
        <source>These bricks come or vanish when a group is cleared that never can be. Let the ball get at all of that group, or link them to another.</source>
        <translation>このレンガは、クリアできないグループを待っています。そのグループ全体にボールが届くようにするか、別のグループにリンクしてください。</translation>
    </message>
    <message>
        <source>The goal is sealed off</source>
        <translation>ゴールが封じられています</translation>
    </message>
    <message>
        <source>Neither the ball nor an explosion can reach these bricks of the goal. Open a way wider than the ball, or let the walls vanish.</source>
        <translation>ゴールのこのレンガには、ボールも爆発も届きません。ボールより広い道を開けるか、壁が消えるようにしてください。</translation>
    </message>
    <message>
        <source>Sealed off, but not needed</source>
        <translation>封じられていますが、クリアには不要です</translation>
    </message>
    <message>
        <source>Neither the ball nor an explosion can reach this. No win needs it.</source>
        <translation>ボールも爆発も届きません。クリアには必要ありません。</translation>
    </message>
    <message>
        <source>A trigger has nothing to break</source>
        <translation>条件のグループに壊すものがありません</translation>
    </message>
    <message>
        <source>It is cleared before the serve, so what waits for it comes or vanishes at once. Give it a breakable brick that is not optional.</source>
        <translation>サーブの前にクリアされるため、これを待つレンガはすぐに現れるか消えます。任意ではない、壊せるレンガを入れてください。</translation>
    </message>
    <message>
        <source>The goal has nothing to break</source>
        <translation>ゴールに壊すものがありません</translation>
    </message>
    <message>
        <source>The level is won before the serve. Give the goal a breakable brick that is not optional.</source>
        <translation>サーブの前にレベルクリアになります。ゴールに、任意ではない、壊せるレンガを入れてください。</translation>
    </message>
    <message>
        <source>A portal has no partner</source>
        <translation>ポータルに相手がいません</translation>
    </message>
    <message>
        <source>Portals of one kind pair up in their order. This one is left over, so it is only a wall. Add another of its kind, or delete it.</source>
        <translation>同じ種類のポータルは順に対になります。これは余っているため、ただの壁です。同じ種類をもう 1 つ置くか、削除してください。</translation>
    </message>
    <message>
        <source>Too intricate to check in full</source>
        <translation>複雑すぎて、すべては調べられません</translation>
    </message>
    <message>
        <source>So many walls come and go that a sealed brick may have been missed.</source>
        <translation>現れたり消えたりする壁が多いため、封じられたレンガを見落とした可能性があります。</translation>
    </message>
    <message>
        <source>Never in play</source>
        <translation>プレイに登場しません</translation>
    </message>
    <message>
        <source>By the time that this would come, the level is won or it has vanished. Change the goal or its links.</source>
        <translation>これが現れる時点で、レベルがクリアされているか、すでに消えています。ゴールかリンクを変更してください。</translation>
    </message>
    <message>
        <source>Can be shut in</source>
        <translation>閉じ込められることがあります</translation>
    </message>
    <message>
        <source>Walls that come later seal this off. A player who has left it until then cannot win. Let the walls wait for it too, or let it vanish when they come.</source>
        <translation>後から現れる壁がこれを閉じ込めます。それまでに壊さなかったプレイヤーはクリアできません。壁がこれも待つようにするか、壁が現れるときにこれが消えるようにしてください。</translation>
    </message>
    <message>
        <source>Heals faster than it is hit</source>
        <translation>当てるより速く回復する</translation>
    </message>
    <message>
        <source>It has regained each hit by the time that the ball is back. Let it heal more slowly, give it one hit, or put a wall close by.</source>
        <translation>ボールが戻るまでに毎回回復してしまいます。回復を遅くするか、耐久を 1 にするか、近くに壁を置いてください。</translation>
    </message>
    <message>
        <source>It heals in %1 s, and the ball needs at least %2 s to come back</source>
        <translation>%1 秒で回復しますが、ボールが戻るには %2 秒以上かかります</translation>
    </message>
    <message>
        <source>Never broken at the same time</source>
        <translation>同時に壊せない</translation>
    </message>
    <message>
        <source>A win needs these gone together. Let them regenerate more slowly, move them closer, or let them stay broken.</source>
        <translation>クリアするには、これらが同時に消えている必要があります。回復を遅くするか、互いに近づけるか、壊れたら復活しないようにしてください。</translation>
    </message>
    <message>
        <source>One is back within %1 s, and the ball needs at least %2 s to get to the other</source>
        <translation>一方は %1 秒以内に復活しますが、ボールがもう一方に届くには %2 秒以上かかります</translation>
    </message>
    <message>
        <source>Too far for so slow a ball</source>
        <translation>ボールが遅すぎて届かない</translation>
    </message>
    <message>
        <source>A ball that damages nothing is called back to the paddle. Speed it up, or move this closer.</source>
        <translation>何にもダメージを与えないボールはパドルに戻されます。ボールを速くするか、このレンガを近づけてください。</translation>
    </message>
    <message>
        <source>The ball is called back after %1 s, and needs at least %2 s to arrive</source>
        <translation>ボールは %1 秒で戻されますが、届くには %2 秒以上かかります</translation>
    </message>
    <message>
        <source>Behind a gate that passes too quickly</source>
        <translation>ゲートが速すぎて通れない</translation>
    </message>
    <message>
        <source>The gate&apos;s side throws the ball out before it is through. Slow the ring down, make it thinner, or widen the gate.</source>
        <translation>通り抜ける前に、ゲートの側面がボールをはじき出します。リングを遅くするか、薄くするか、ゲートを広げてください。</translation>
    </message>
    <message>
        <source>The gate passes in %1 s, and the ball needs at least %2 s to get through</source>
        <translation>ゲートは %1 秒で通り過ぎますが、ボールが抜けるには %2 秒以上かかります</translation>
    </message>
    <message>
        <source>Behind the paddle</source>
        <translation>パドルの後ろにある</translation>
    </message>
    <message>
        <source>A player would have to let the ball go to win. Move this in front of the paddle, or make its kind optional.</source>
        <translation>クリアするには、わざとボールを逃すしかありません。パドルの前に移すか、この種類を壊さなくてもよいものにしてください。</translation>
    </message>
    <message>
        <source>Only a ball that the paddle has missed can touch it</source>
        <translation>パドルが受け損ねたボールしか当たりません</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>Ringbrick pack</source>
        <translation>Ringbrick パック</translation>
    </message>
    <message>
        <source>Game JSON</source>
        <translation>ゲーム用 JSON</translation>
    </message>
    <message>
        <source>Grid of cells</source>
        <translation>セルのグリッド</translation>
    </message>
    <message>
        <source>KBreakOut level set</source>
        <translation>KBreakOut レベルセット</translation>
    </message>
    <message>
        <source>LBreakout level set</source>
        <translation>LBreakout レベルセット</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 画像</translation>
    </message>
    <message>
        <source>JPEG picture</source>
        <translation>JPEG 画像</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 図形</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled マップ</translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation>Tiled JSON マップ</translation>
    </message>
    <message>
        <source>Game JSON pack</source>
        <translation>ゲーム用JSONパック</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webページ</translation>
    </message>
    <message>
        <source>JavaScript library</source>
        <translation>JavaScriptライブラリ</translation>
    </message>
    <message>
        <source>BMP picture</source>
        <translation>BMP 画像</translation>
    </message>
    <message>
        <source>GIF picture</source>
        <translation>GIF 画像</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>%1 のインポート</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>リング</translation>
    </message>
    <message>
        <source>&amp;Made of</source>
        <translation>構成(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>サイズ(&amp;S)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Bricks along the longer side, or rings.</source>
        <translation>長辺に並ぶレンガの数、またはリングの数です。</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>色数(&amp;C)</translation>
    </message>
    <message>
        <source>Bricks: %L1  ·  Kinds: %L2</source>
        <translation>レンガ: %L1  ·  種類: %L2</translation>
    </message>
    <message>
        <source>Take bricks &amp;from:</source>
        <translation>レンガの取り込み元(&amp;F):</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Level shown</source>
        <translation>表示するレベル</translation>
    </message>
    <message>
        <source>Level </source>
        <translation>レベル </translation>
    </message>
    <message>
        <source>What was assumed</source>
        <translation>推定した内容</translation>
    </message>
    <message>
        <source>&amp;Rows per level</source>
        <translation>レベルあたりの行数(&amp;R)</translation>
    </message>
    <message>
        <source>Cells &amp;per row</source>
        <translation>1 行のセル数(&amp;P)</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>1 文字ずつ</translation>
    </message>
    <message>
        <source>Pairs of letters</source>
        <translation>2 文字ずつ</translation>
    </message>
    <message>
        <source>Words or numbers</source>
        <translation>単語または数値</translation>
    </message>
    <message>
        <source>&amp;Cells are</source>
        <translation>セルの区切り(&amp;C)</translation>
    </message>
    <message>
        <source>For a list of bricks that does not name its values, such as x, y, kind.</source>
        <translation>値に名前がないレンガの一覧に使います。例: x, y, kind</translation>
    </message>
    <message>
        <source>Fiel&amp;ds</source>
        <translation>フィールド(&amp;D)</translation>
    </message>
    <message>
        <source>No preview with these choices</source>
        <translation>この設定ではプレビューできません</translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>読み取り結果: %1。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
    <message>
        <source> of %L1</source>
        <translation> / %L1</translation>
    </message>
    <message>
        <source>“Cells are: Words or numbers”</source>
        <translation>「セルの区切り: 単語または数値」</translation>
    </message>
    <message>
        <source>“Cells are: Letters”</source>
        <translation>「セルの区切り: 1 文字ずつ」</translation>
    </message>
    <message>
        <source>“Rows per level”</source>
        <translation>「レベルあたりの行数」</translation>
    </message>
    <message>
        <source>“Cells per row”</source>
        <translation>「1 行のセル数」</translation>
    </message>
    <message>
        <source>“Fields”</source>
        <translation>「フィールド」</translation>
    </message>
    <message>
        <source>“Take bricks from”</source>
        <translation>「レンガの取り込み元」</translation>
    </message>
    <message>
        <source>“Empty” for</source>
        <translation>「空」:</translation>
    </message>
    <message>
        <source>“Brick” for</source>
        <translation>「レンガ」:</translation>
    </message>
    <message>
        <source>“Solid” for</source>
        <translation>「破壊不能」:</translation>
    </message>
</context>
<context>
    <name>ImportLegend</name>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>レンガ</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>破壊不能</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>(空白)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Item</name>
    <message>
        <source>Points</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>ライフ</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>ワイド</translation>
    </message>
    <message>
        <source>Narrow</source>
        <translation>ナロー</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>スロー</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>高速</translation>
    </message>
    <message>
        <source>Multiball</source>
        <translation>マルチボール</translation>
    </message>
    <message>
        <source>Sticky</source>
        <translation>キャッチ</translation>
    </message>
    <message>
        <source>Pierce</source>
        <translation>貫通</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>爆弾</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>レーザー</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>シールド</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>効果なし</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>追加ボール</translation>
    </message>
    <message>
        <source>Gold shower</source>
        <translation>ゴールドシャワー</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>マグネット</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>回収</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>時間延長</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>透視</translation>
    </message>
    <message>
        <source>Soften</source>
        <translation>軟化</translation>
    </message>
    <message>
        <source>Kindle</source>
        <translation>着火</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>次のレベルへ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>解除</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>フリーズ</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>ゴースト</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>暗闇</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>乱反射</translation>
    </message>
    <message>
        <source>Weak ball</source>
        <translation>弱いボール</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>悪いマグネット</translation>
    </message>
    <message>
        <source>Lose a life</source>
        <translation>ライフ減少</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>The language is set.</source>
        <translation>言語を設定しました。</translation>
    </message>
    <message>
        <source>It applies from the next start of Ringbrick.</source>
        <translation>Ringbrick の次回の起動から適用されます。</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>言語 / Language(&amp;G)</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>The name of this language, in itself.</extracomment>
        <translation>日本語（機械翻訳）</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>システム(&amp;S)</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Level %1</source>
        <translation>レベル %1</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Flip &amp;Left-Right</source>
        <translation>左右に反転(&amp;L)</translation>
    </message>
    <message>
        <source>Flip &amp;Top-Bottom</source>
        <translation>上下に反転(&amp;T)</translation>
    </message>
    <message>
        <source>Rotate &amp;Clockwise</source>
        <translation>時計回りに回転(&amp;C)</translation>
    </message>
    <message>
        <source>Rotate Anticloc&amp;kwise</source>
        <translation>反時計回りに回転(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Align</source>
        <translation>整列(&amp;A)</translation>
    </message>
    <message>
        <source>Align &amp;Left</source>
        <translation>左揃え(&amp;L)</translation>
    </message>
    <message>
        <source>Align &amp;Centres</source>
        <translation>左右中央揃え(&amp;C)</translation>
    </message>
    <message>
        <source>Align &amp;Right</source>
        <translation>右揃え(&amp;R)</translation>
    </message>
    <message>
        <source>Align &amp;Top</source>
        <translation>上揃え(&amp;T)</translation>
    </message>
    <message>
        <source>Align &amp;Middles</source>
        <translation>上下中央揃え(&amp;M)</translation>
    </message>
    <message>
        <source>Align &amp;Bottom</source>
        <translation>下揃え(&amp;B)</translation>
    </message>
    <message>
        <source>Distribute Acro&amp;ss</source>
        <translation>左右に等間隔(&amp;S)</translation>
    </message>
    <message>
        <source>Distribute &amp;Down</source>
        <translation>上下に等間隔(&amp;D)</translation>
    </message>
    <message>
        <source>Add Ring &amp;Outside</source>
        <translation>外側にリングを追加(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;More Slots</source>
        <translation>スロットを増やす(&amp;M)</translation>
    </message>
    <message>
        <source>]</source>
        <translation>]</translation>
    </message>
    <message>
        <source>&amp;Fewer Slots</source>
        <translation>スロットを減らす(&amp;F)</translation>
    </message>
    <message>
        <source>[</source>
        <translation>[</translation>
    </message>
    <message>
        <source>The clipboard holds no bricks (%1)</source>
        <translation>クリップボードにレンガがありません（%1）</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>元に戻す(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>やり直す(&amp;R) %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Paste &amp;in Place</source>
        <translation>同じ位置に貼り付け(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>複製(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>Select Same &amp;Kind</source>
        <translation>同じ種類を選択(&amp;K)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>選択を解除(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>一覧を消去(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Open Sample &amp;Pack</source>
        <translation>サンプルパックを開く(&amp;P)</translation>
    </message>
    <message>
        <source>Open S&amp;tarter Pack</source>
        <translation>スターターパックを開く(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>もう一度エクスポート(&amp;G)</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Export Level…</source>
        <translation>レベルをエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Export All &amp;Levels…</source>
        <translation>全レベルをエクスポート(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル（英語）(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Collision Lab</source>
        <translation>衝突判定ラボ(&amp;C)</translation>
    </message>
    <message>
        <source>About Ringbrick</source>
        <translation>Ringbrick について</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Ringbrick %1&lt;/h3&gt;&lt;p&gt;A level editor and player for brick-breaker games of blocks and spinning rings.&lt;/p&gt;&lt;p&gt;Running on Qt %2.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Ringbrick %1&lt;/h3&gt;&lt;p&gt;ブロックと回転するリングで作る、ブロック崩しのレベルエディター兼プレイヤーです。&lt;/p&gt;&lt;p&gt;Qt %2 で動作しています。&lt;/p&gt;&lt;p&gt;この日本語訳は機械翻訳です。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;About Ringbrick</source>
        <translation>Ringbrick について(&amp;A)</translation>
    </message>
    <message>
        <source>brick</source>
        <translation>レンガ</translation>
    </message>
    <message>
        <source>Edit Kind</source>
        <translation>種類の編集</translation>
    </message>
    <message>
        <source>New Kind</source>
        <translation>種類の追加</translation>
    </message>
    <message>
        <source>Delete Kind</source>
        <translation>種類の削除</translation>
    </message>
    <message>
        <source>The pack still has “%1” bricks (%2 in all). What should they become?</source>
        <translation>パックにはまだ「%1」のレンガがあります（全部で %2 個）。何に置き換えますか？</translation>
    </message>
    <message>
        <source>Nothing: delete them</source>
        <translation>置き換えずに削除する</translation>
    </message>
    <message>
        <source>New Brick &amp;Kind…</source>
        <translation>新しいレンガの種類(&amp;K)…</translation>
    </message>
    <message>
        <source>Ed&amp;it Brick Kind…</source>
        <translation>レンガの種類を編集(&amp;I)…</translation>
    </message>
    <message>
        <source>Dele&amp;te Brick Kind</source>
        <translation>レンガの種類を削除(&amp;T)</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>レベルの追加</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>レベルの複製</translation>
    </message>
    <message>
        <source>New &amp;Rect Level</source>
        <translation>新しい長方形レベル(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>New R&amp;ound Level</source>
        <translation>新しい円形レベル(&amp;O)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>New from Te&amp;mplate</source>
        <translation>テンプレートから作成(&amp;M)</translation>
    </message>
    <message>
        <source>Ren&amp;ame Level</source>
        <translation>レベルの名前を変更(&amp;A)</translation>
    </message>
    <message>
        <source>D&amp;uplicate Level</source>
        <translation>レベルを複製(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation>レベルを削除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>レベルの削除</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>前のレベル(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>次のレベル(&amp;N)</translation>
    </message>
    <message>
        <source>Move Level &amp;Earlier</source>
        <translation>レベルを前へ移動(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+PgUp</source>
        <translation>Ctrl+Shift+PgUp</translation>
    </message>
    <message>
        <source>Move Level &amp;Later</source>
        <translation>レベルを後ろへ移動(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+PgDown</source>
        <translation>Ctrl+Shift+PgDown</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>リプレイの保存</translation>
    </message>
    <message>
        <source>Ringbrick replays (*.replay)</source>
        <translation>Ringbrick リプレイ (*.replay)</translation>
    </message>
    <message>
        <source>playtest</source>
        <translation>テストプレイ</translation>
    </message>
    <message>
        <source>The replay was not saved.</source>
        <translation>リプレイを保存できませんでした。</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <translation>リプレイの再生</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The replay cannot be opened.</source>
        <translation>リプレイを開けません。</translation>
    </message>
    <message>
        <source>Run Bot on Le&amp;vel</source>
        <translation>このレベルでボットを実行(&amp;V)</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>Run Bot on Pac&amp;k</source>
        <translation>パック全体でボットを実行(&amp;K)</translation>
    </message>
    <message>
        <source>Shift+F7</source>
        <translation>Shift+F7</translation>
    </message>
    <message>
        <source>Show Last Run&apos;s P&amp;ath</source>
        <translation>前回の軌跡を表示(&amp;A)</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Watch Last Run</source>
        <translation>前回のプレイを再生(&amp;W)</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
    <message>
        <source>Save Repla&amp;y…</source>
        <translation>リプレイを保存(&amp;Y)…</translation>
    </message>
    <message>
        <source>Watch R&amp;eplay…</source>
        <translation>リプレイを再生(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Left-Right Symmetry</source>
        <translation>左右対称(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Top-Bottom Symmetry</source>
        <translation>上下対称(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Radial Symmetry</source>
        <translation>回転対称(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>オフ(&amp;O)</translation>
    </message>
    <message>
        <source>%1-Fold</source>
        <translation>%1 回対称</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>コマンドパレット(&amp;C)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl++</source>
        <translation>Ctrl++</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>&amp;Fit to View</source>
        <translation>全体を表示(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Snap to Guides</source>
        <translation>ガイドにスナップ(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>&amp;Polar Guides</source>
        <translation>極座標ガイド(&amp;P)</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>&amp;Back to Time Zero</source>
        <translation>時間を 0 に戻す(&amp;B)</translation>
    </message>
    <message>
        <source>Shift+T</source>
        <translation>Shift+T</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>レイアウトを初期化(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>システム(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>Export as &amp;Web Page…</source>
        <translation>Webページとしてエクスポート(&amp;W)…</translation>
    </message>
    <message>
        <source>Export as &amp;JavaScript Library…</source>
        <translation>JavaScriptライブラリとしてエクスポート(&amp;J)…</translation>
    </message>
    <message>
        <source>Play &amp;in Browser</source>
        <translation>ブラウザーでプレイ(&amp;I)</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>Fill Path with Copies</source>
        <translation>経路にコピーを並べる</translation>
    </message>
    <message>
        <source>How many in all:</source>
        <translation>全体の個数:</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>グループ化(&amp;G)</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>グループ解除(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+J</source>
        <translation>Ctrl+Shift+J</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>グループ解除</translation>
    </message>
    <message>
        <source>&amp;Slide</source>
        <translation>スライド(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Orbit</source>
        <translation>周回(&amp;O)</translation>
    </message>
    <message>
        <source>S&amp;pin</source>
        <translation>回転(&amp;P)</translation>
    </message>
    <message>
        <source>Sw&amp;ing</source>
        <translation>振り子(&amp;I)</translation>
    </message>
    <message>
        <source>S&amp;tand Still</source>
        <translation>静止(&amp;T)</translation>
    </message>
    <message>
        <source>Make a &amp;Wave</source>
        <translation>波にする(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Fill Path with Copies…</source>
        <translation>経路にコピーを並べる(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Animate</source>
        <translation>動かして表示(&amp;A)</translation>
    </message>
    <message>
        <source>O&amp;rder</source>
        <translation>重ね順(&amp;R)</translation>
    </message>
    <message>
        <source>Raise to &amp;Top</source>
        <translation>最前面へ(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+Home</source>
        <translation>Ctrl+Home</translation>
    </message>
    <message>
        <source>&amp;Raise</source>
        <translation>前面へ(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation>Ctrl+]</translation>
    </message>
    <message>
        <source>&amp;Lower</source>
        <translation>背面へ(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation>Ctrl+[</translation>
    </message>
    <message>
        <source>Lower to &amp;Bottom</source>
        <translation>最背面へ(&amp;B)</translation>
    </message>
    <message>
        <source>Ctrl+End</source>
        <translation>Ctrl+End</translation>
    </message>
    <message>
        <source>Centre &amp;Between the Sides</source>
        <translation>まとめて左右の中央へ(&amp;B)</translation>
    </message>
    <message>
        <source>Centre &amp;in Arena</source>
        <translation>まとめてアリーナの中心へ(&amp;I)</translation>
    </message>
    <message>
        <source>Select &amp;Every Nth</source>
        <translation>N 個ごとに選択(&amp;E)</translation>
    </message>
    <message>
        <source>Paint Selecti&amp;on</source>
        <translation>選択範囲を塗る(&amp;O)</translation>
    </message>
    <message>
        <source>Re&amp;move Every Nth</source>
        <translation>N 個ごとに削除(&amp;M)</translation>
    </message>
    <message>
        <source>Import Levels</source>
        <translation>レベルのインポート</translation>
    </message>
    <message>
        <source>&amp;Import into Pack…</source>
        <translation>パックにインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Duplicate Levels</source>
        <translation>レベルの複製</translation>
    </message>
    <message>
        <source>A pack keeps at least one level.</source>
        <translation>パックには少なくとも 1 つのレベルが必要です。</translation>
    </message>
    <message>
        <source>Delete Levels</source>
        <translation>レベルの削除</translation>
    </message>
    <message>
        <source>Levels copied: %L1</source>
        <translation>%L1 個のレベルをコピーしました</translation>
    </message>
    <message>
        <source>Paste Levels</source>
        <translation>レベルの貼り付け</translation>
    </message>
    <message>
        <source>The picture could not be read.</source>
        <translation>画像を読み込めませんでした。</translation>
    </message>
    <message>
        <source>Add Mosaic</source>
        <translation>モザイクの追加</translation>
    </message>
    <message>
        <source>Add Picture</source>
        <translation>画像の追加</translation>
    </message>
    <message>
        <source>Add Pi&amp;cture to Level…</source>
        <translation>レベルに画像を追加(&amp;C)…</translation>
    </message>
    <message>
        <source>Save as &amp;Stamp…</source>
        <translation>スタンプとして保存(&amp;S)…</translation>
    </message>
    <message>
        <source>item</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>New Item</source>
        <translation>新規アイテム</translation>
    </message>
    <message>
        <source>Edit Item</source>
        <translation>アイテムの編集</translation>
    </message>
    <message>
        <source>Delete Item</source>
        <translation>アイテムを削除</translation>
    </message>
    <message>
        <source>The item is as usual again.</source>
        <translation>アイテムを標準に戻しました。</translation>
    </message>
    <message>
        <source>The item is deleted, and no brick drops it any more.</source>
        <translation>アイテムを削除しました。このアイテムを落とすレンガはもうありません。</translation>
    </message>
    <message>
        <source>Ne&amp;w Item…</source>
        <translation>新規アイテム(&amp;W)…</translation>
    </message>
    <message>
        <source>Edit Item…</source>
        <translation>アイテムを編集…</translation>
    </message>
    <message>
        <source>Add Next Wave</source>
        <translation>次のウェーブを追加</translation>
    </message>
    <message>
        <source>A wave comes after bricks that can be broken. Draw some first.</source>
        <translation>ウェーブは壊せるレンガの後に現れます。先にレンガを描いてください。</translation>
    </message>
    <message>
        <source>Add Next &amp;Wave</source>
        <translation>次のウェーブを追加(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation>ゴール(&amp;G)</translation>
    </message>
    <message>
        <source>Change Goal</source>
        <translation>ゴールの変更</translation>
    </message>
    <message>
        <source>&amp;Remove Links</source>
        <translation>リンクを解除(&amp;R)</translation>
    </message>
    <message>
        <source>Remove Links</source>
        <translation>リンクの解除</translation>
    </message>
    <message>
        <source>&amp;Previous Stage</source>
        <translation>前の段階(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Stage</source>
        <translation>次の段階(&amp;N)</translation>
    </message>
    <message>
        <source>“%1” is no longer the goal, as the level would end before the new wave.</source>
        <translation>新しいウェーブの前にレベルが終わってしまうため、「%1」をゴールから外しました。</translation>
    </message>
    <message>
        <source>Window &amp;Theme</source>
        <translation>ウィンドウのテーマ(&amp;T)</translation>
    </message>
    <message>
        <source>Add Backdrop</source>
        <translation>背景画像の追加</translation>
    </message>
    <message>
        <source>Export into Ga&amp;me&apos;s File…</source>
        <translation>ゲームのファイルへエクスポート(&amp;M)…</translation>
    </message>
    <message>
        <source>Show &amp;Curve</source>
        <translation>曲線を表示(&amp;C)</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Tune &amp;Level</source>
        <translation>レベルを調整(&amp;L)</translation>
    </message>
    <message>
        <source>Tune &amp;Pack</source>
        <translation>パックを調整(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Sort by Difficulty</source>
        <translation>難易度順に並べ替え(&amp;S)</translation>
    </message>
    <message>
        <source>Add Friends&apos; Replays</source>
        <translation>友だちのリプレイの追加</translation>
    </message>
    <message>
        <source>A run from the aim line cannot be saved.</source>
        <translation>照準線から始めたプレイは保存できません。</translation>
    </message>
    <message>
        <source>A replay starts with a serve. Watch Last Run still shows this one.</source>
        <translation>リプレイはサーブから始まります。このプレイは「前回のプレイを再生」で見られます。</translation>
    </message>
    <message>
        <source>The level was changed during this run.</source>
        <translation>このプレイの途中でレベルが変更されました。</translation>
    </message>
    <message>
        <source>A replay holds one state of a level. Save the run up to the first change, at %1?</source>
        <translation>リプレイに保存できるレベルの状態は 1 つだけです。最初の変更（%1）までを保存しますか？</translation>
    </message>
    <message>
        <source>Play &amp;from Here (the beginning)</source>
        <translation>ここからプレイ(&amp;F)：最初から</translation>
    </message>
    <message>
        <source>Play &amp;from Here (%1)</source>
        <translation>ここからプレイ(&amp;F)：%1</translation>
    </message>
    <message>
        <source>Play Pack from T&amp;his Level</source>
        <translation>このレベルからパックをプレイ(&amp;H)</translation>
    </message>
    <message>
        <source>Shift+F4</source>
        <translation>Shift+F4</translation>
    </message>
    <message>
        <source>Add Frien&amp;ds&apos; Replays…</source>
        <translation>友だちのリプレイを追加(&amp;D)…</translation>
    </message>
    <message>
        <source>Diffic&amp;ulty</source>
        <translation>難易度(&amp;U)</translation>
    </message>
    <message>
        <source>Open Won&amp;der Pack</source>
        <translation>ワンダーパックを開く(&amp;D)</translation>
    </message>
    <message>
        <source>Template &amp;Gallery…</source>
        <translation>テンプレートギャラリー(&amp;G)…</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>XML entities are not allowed</source>
        <translation>XML エンティティは使用できません</translation>
    </message>
    <message>
        <source>the set breaks off in level %1</source>
        <translation>セットがレベル %1 の途中で切れています</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>unknown type of layer %1</source>
        <translation>レイヤーの型 %1 は不明です</translation>
    </message>
    <message>
        <source>the file would be larger than the limit of 64 MiB</source>
        <translation>ファイルが上限の 64 MiB を超えてしまいます</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>このコメントが閉じられていません</translation>
    </message>
    <message>
        <source>%1 is not a finite number</source>
        <translation>%1 は有限の数ではありません</translation>
    </message>
    <message>
        <source>this number is too large</source>
        <translation>この数は大きすぎます</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translation>UTF-8 のテキストではありません。UTF-8 で保存してください</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>正しい JSON ではありません: %1</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>unknown kind %1; the pack has no &quot;kinds&quot;</source>
        <translation>種類 %1 は不明です。パックに &quot;kinds&quot; がありません</translation>
    </message>
    <message>
        <source>unknown kind %1; the nearest in &quot;kinds&quot; is %2</source>
        <translation>種類 %1 は不明です。&quot;kinds&quot; で最も近いのは %2 です</translation>
    </message>
    <message>
        <source>expected a whole number of up to 64 bits, in quotes</source>
        <translation>引用符で囲んだ 64 ビットまでの整数が必要です</translation>
    </message>
    <message>
        <source>this is not valid UTF-16 text</source>
        <translation>正しい UTF-16 のテキストではありません</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>%1 行 %2 列</translation>
    </message>
    <message>
        <source>the pack would be larger than the limit of 64 MiB; move some levels to another pack</source>
        <translation>パックが上限の 64 MiB を超えてしまいます。一部のレベルを別のパックに移してください</translation>
    </message>
    <message>
        <source>a brick of a ring is left out, as a grid has no rings</source>
        <translation>グリッドにはリングがないため、リングのレンガは省かれます</translation>
    </message>
    <message>
        <source>a round arena becomes a rect one</source>
        <translation>円形のアリーナは長方形になります</translation>
    </message>
    <message>
        <source>a block beyond the %1 × %2 cells is left out</source>
        <translation>%1 × %2 セルの外にあるブロックは省かれます</translation>
    </message>
    <message>
        <source>a block is left out, as another has its cell</source>
        <translation>同じセルに別のブロックがあるブロックは省かれます</translation>
    </message>
    <message>
        <source>a block that is off the grid, turned or of another size becomes one cell</source>
        <translation>グリッドからずれたブロック、回転したブロック、サイズの違うブロックは 1 セルになります</translation>
    </message>
    <message>
        <source>a brick of the kind %1 becomes the nearest that the game has, %2</source>
        <translation>種類 %1 のレンガは、そのゲームで最も近い %2 になります</translation>
    </message>
    <message>
        <source>a brick takes the nearest of the game&apos;s colours</source>
        <translation>レンガはそのゲームで最も近い色になります</translation>
    </message>
    <message>
        <source>the drop %1, which the game lacks, is left out</source>
        <translation>そのゲームにないドロップ %1 は省かれます</translation>
    </message>
    <message>
        <source>the drop %1, which the game lacks, becomes points</source>
        <translation>そのゲームにないドロップ %1 は得点アイテムになります</translation>
    </message>
    <message>
        <source>a level&apos;s own settings, drop table or properties are left out</source>
        <translation>レベル独自の設定、ドロップ表、プロパティは省かれます</translation>
    </message>
    <message>
        <source>other things were changed or left out</source>
        <translation>ほかにも変更または省略されたものがあります</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1（%2 件）</translation>
    </message>
    <message>
        <source>there are more elements than the limit of %1</source>
        <translation>要素の数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>there are more attributes than the limit of %1 for one element, or %2 in all</source>
        <translation>属性の数が上限（1 要素あたり %1、全体で %2）を超えています</translation>
    </message>
    <message>
        <source>%1 must be a number, not %2</source>
        <translation>%1 には %2 ではなく数値が必要です</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to the limit of %3, not %4</source>
        <translation>%1 には %4 ではなく、%2 から上限の %3 までの整数が必要です</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to the limit of %3, but is missing</source>
        <translation>%1 には %2 から上限の %3 までの整数が必要ですが、指定がありません</translation>
    </message>
    <message>
        <source>nesting is deeper than the limit of %1</source>
        <translation>入れ子の深さが上限の %1 を超えています</translation>
    </message>
    <message>
        <source>the file breaks off here</source>
        <translation>ファイルがここで切れています</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>ファイルではなくフォルダーです</translation>
    </message>
    <message>
        <source>this is a pipe or a device, not a file</source>
        <translation>ファイルではなくパイプかデバイスです</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 64 MiB</source>
        <translation>ファイルが上限の 64 MiB を超えています</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>書き込めません: %1</translation>
    </message>
    <message>
        <source>there are more cells than the limit of %1</source>
        <translation>セルの数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>引用符が閉じられていません</translation>
    </message>
    <message>
        <source>a cell is longer than the limit of %1 characters</source>
        <translation>セルの長さが上限の %1 文字を超えています</translation>
    </message>
    <message>
        <source>the array breaks off here</source>
        <translation>配列がここで切れています</translation>
    </message>
    <message>
        <source>a drop is left out</source>
        <translation>ドロップは省かれます</translation>
    </message>
    <message>
        <source>a brick keeps its kind&apos;s name, but not its hits or behaviour</source>
        <translation>レンガの種類の名前は残りますが、耐久力と性質は残りません</translation>
    </message>
    <message>
        <source>there are more lines than the limit of %1</source>
        <translation>行数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>this is not a level file: %1 is not a row of a grid</source>
        <translation>レベルファイルではありません: %1 はグリッドの行ではありません</translation>
    </message>
    <message>
        <source>the arena would be outside the limits of 0.1 to 1000000 units</source>
        <translation>アリーナの大きさが制限（0.1～1000000）の外になります</translation>
    </message>
    <message>
        <source>an exploding brick takes eight neighbours, not four, and spares unbreakable ones</source>
        <translation>爆発するレンガは周囲 4 個ではなく 8 個を巻き込み、破壊不能のものは壊しません</translation>
    </message>
    <message>
        <source>the unknown element %1 is ignored</source>
        <translation>不明な要素 %1 は無視されます</translation>
    </message>
    <message>
        <source>the row is longer than the limit of 1000</source>
        <translation>行の長さが上限の 1000 を超えています</translation>
    </message>
    <message>
        <source>an unknown character is a plain brick, as in the game</source>
        <translation>不明な文字は、元のゲームと同じく通常のレンガになります</translation>
    </message>
    <message>
        <source>a brick lies beyond the 20 × 23 cells</source>
        <translation>20 × 23 セルの外にレンガがあります</translation>
    </message>
    <message>
        <source>a brick lies on another, as two lines have one number</source>
        <translation>同じ番号の行が 2 つあるため、レンガが重なっています</translation>
    </message>
    <message>
        <source>a gift that the game puts on another brick each time is put on one for good</source>
        <translation>元のゲームで毎回別のレンガに入るギフトは、1 つのレンガに固定されます</translation>
    </message>
    <message>
        <source>a gift with no brick to hold it is left out</source>
        <translation>入れるレンガのないギフトは省かれます</translation>
    </message>
    <message>
        <source>the set has no &lt;Level&gt;</source>
        <translation>セットに &lt;Level&gt; がありません</translation>
    </message>
    <message>
        <source>the game ends at a level without bricks</source>
        <translation>そのゲームはレンガのないレベルで終了します</translation>
    </message>
    <message>
        <source>expected %1, not %2</source>
        <translation>%2 ではなく %1 が必要です</translation>
    </message>
    <message>
        <source>the set has no level</source>
        <translation>セットにレベルがありません</translation>
    </message>
    <message>
        <source>this row has %1 characters; each of the 18 after %2 needs 14</source>
        <translation>この行は %1 文字です。%2 に続く 18 行はそれぞれ 14 文字必要です</translation>
    </message>
    <message>
        <source>a character past the 14th column is ignored, as in the game</source>
        <translation>15 列目以降の文字は、元のゲームと同じく無視されます</translation>
    </message>
    <message>
        <source>an unknown character is taken as empty, as in the game</source>
        <translation>不明な文字は、元のゲームと同じく空として扱います</translation>
    </message>
    <message>
        <source>a bonus on an empty cell is left out</source>
        <translation>空のセルにあるボーナスは省かれます</translation>
    </message>
    <message>
        <source>a drop with a code that the game lacks is left out</source>
        <translation>そのゲームにないコードのドロップは省かれます</translation>
    </message>
    <message>
        <source>the picture has %1 × %2 pixels, which is past the limit of 64 MiB (4096 × 4096)</source>
        <translation>画像は %1 × %2 ピクセルで、上限の 64 MiB（4096 × 4096）を超えています</translation>
    </message>
    <message>
        <source>not written, as bricks would be lost or moved; --lossy allows that</source>
        <translation>レンガが失われたり移動したりするため、書き込みませんでした。--lossy で許可できます</translation>
    </message>
    <message>
        <source>there are no bricks, as all of the picture is more than half transparent</source>
        <translation>画像全体が半分以上透明なため、レンガがありません</translation>
    </message>
    <message>
        <source>the picture breaks off, so part of it may be grey</source>
        <translation>画像が途中で切れているため、一部が灰色になることがあります</translation>
    </message>
    <message>
        <source>the picture could not be encoded as PNG</source>
        <translation>画像を PNG に変換できませんでした</translation>
    </message>
    <message>
        <source>the replay is past the limit of a day&apos;s play or 64 MiB</source>
        <translation>リプレイが上限（1 日分のプレイ、または 64 MiB）を超えています</translation>
    </message>
    <message>
        <source>expected an object in { }</source>
        <translation>{ } で囲んだオブジェクトが必要です</translation>
    </message>
    <message>
        <source>the value %1 for %2 is not understood, and is left out</source>
        <translation>%2 の値 %1 は解釈できないため省かれます</translation>
    </message>
    <message>
        <source>its %1 would be past the limits of %2 to %3</source>
        <translation>%1 が制限（%2～%3）の外になります</translation>
    </message>
    <message>
        <source>the layer %1 is left out, as it does not seem to hold bricks</source>
        <translation>レイヤー %1 はレンガを含まないようなので省かれます</translation>
    </message>
    <message>
        <source>the property %1 is damaged: %2</source>
        <translation>プロパティ %1 が壊れています: %2</translation>
    </message>
    <message>
        <source>the map has been resized, but the arena keeps its size</source>
        <translation>マップのサイズが変更されていますが、アリーナのサイズは変わりません</translation>
    </message>
    <message>
        <source>there is no layer %1; the map has: %2</source>
        <translation>レイヤー %1 はありません。マップにあるのは: %2</translation>
    </message>
    <message>
        <source>an unnamed object or tile is left out, as it does not seem to be a brick</source>
        <translation>名前のないオブジェクトやタイルは、レンガではないようなので省かれます</translation>
    </message>
    <message>
        <source>the object %1 is left out, as it does not seem to be a brick</source>
        <translation>オブジェクト %1 はレンガではないようなので省かれます</translation>
    </message>
    <message>
        <source>the ring needs a property %1 within the limits of %2 to %3</source>
        <translation>リングには、制限（%2～%3）内のプロパティ %1 が必要です</translation>
    </message>
    <message>
        <source>the ring&apos;s inner radius or its gap leaves no room for bricks</source>
        <translation>リングの内側の半径かすき間が大きすぎて、レンガが入りません</translation>
    </message>
    <message>
        <source>an object in a ring&apos;s layer is left out, as it has no slot of its own</source>
        <translation>リングのレイヤーにある、自分のスロットを持たないオブジェクトは省かれます</translation>
    </message>
    <message>
        <source>a ring&apos;s properties are taken over its polygons, which lie elsewhere</source>
        <translation>リングの多角形の位置がずれているため、プロパティのほうを使います</translation>
    </message>
    <message>
        <source>the ring&apos;s centre is past the limit of 1000000</source>
        <translation>リングの中心が上限の 1000000 を超えています</translation>
    </message>
    <message>
        <source>expected a point as x,y, not %1</source>
        <translation>点は %1 ではなく x,y の形で指定してください</translation>
    </message>
    <message>
        <source>the map is %1; only orthogonal ones can be read</source>
        <translation>このマップは %1 です。読み込めるのは orthogonal のマップだけです</translation>
    </message>
    <message>
        <source>there are more layers than the limit of %1</source>
        <translation>レイヤーの数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>the layers hold more tiles than the limit of 64 MiB (16777216)</source>
        <translation>レイヤーのタイルが上限の 64 MiB（16777216 個）を超えています</translation>
    </message>
    <message>
        <source>with all that they inherit, the tiles and objects are past the limit of 256 MiB</source>
        <translation>タイルとオブジェクトが、継承する内容を含めて上限の 256 MiB を超えています</translation>
    </message>
    <message>
        <source>the tile data is not valid base64</source>
        <translation>タイルデータが正しい base64 ではありません</translation>
    </message>
    <message>
        <source>unknown compression %1</source>
        <translation>圧縮形式 %1 は不明です</translation>
    </message>
    <message>
        <source>the %1 data is damaged, or holds more than the layer&apos;s %2 tiles</source>
        <translation>%1 のデータが壊れているか、レイヤーの %2 個より多くのタイルを含んでいます</translation>
    </message>
    <message>
        <source>tile %1 is %2, which is no tile number</source>
        <translation>%1 個目のタイル %2 はタイル番号ではありません</translation>
    </message>
    <message>
        <source>unknown encoding %1</source>
        <translation>エンコーディング %1 は不明です</translation>
    </message>
    <message>
        <source>the layer needs %1 tiles, but its data has more</source>
        <translation>レイヤーに必要なタイルは %1 個ですが、データにはそれより多くあります</translation>
    </message>
    <message>
        <source>the layer needs %1 tiles, but its data has %2</source>
        <translation>レイヤーに必要なタイルは %1 個ですが、データには %2 個あります</translation>
    </message>
    <message>
        <source>the files that the map names are past the limit of 1000, or of 64 MiB in all</source>
        <translation>マップが参照するファイルが上限（1000 個、または合計 64 MiB）を超えています</translation>
    </message>
    <message>
        <source>the tileset %1 is missing, so what it says of its bricks is not known</source>
        <translation>タイルセット %1 が見つからないため、そこに書かれたレンガの情報は不明です</translation>
    </message>
    <message>
        <source>the template %1 is missing, so what it says of its bricks is not known</source>
        <translation>テンプレート %1 が見つからないため、そこに書かれたレンガの情報は不明です</translation>
    </message>
    <message>
        <source>expected a tileset of its own here</source>
        <translation>ここには独立したタイルセットが必要です</translation>
    </message>
    <message>
        <source>expected a template of its own here</source>
        <translation>ここには独立したテンプレートが必要です</translation>
    </message>
    <message>
        <source>the bricks have more different tiles than the limit of %1</source>
        <translation>レンガに使われるタイルの種類が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>a tile belongs to no tileset</source>
        <translation>どのタイルセットにも属さないタイルがあります</translation>
    </message>
    <message>
        <source>the tileset images are past the limit of 256 MiB, so some colours are guessed</source>
        <translation>タイルセットの画像が上限の 256 MiB を超えているため、一部の色は推測です</translation>
    </message>
    <message>
        <source>the tileset image %1 is missing or cannot be read, so colours are guessed</source>
        <translation>タイルセットの画像 %1 が見つからないか読み込めないため、色は推測です</translation>
    </message>
    <message>
        <source>a zero byte cannot stand in a text file</source>
        <translation>テキストファイルにゼロバイトは使えません</translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 JSON values</source>
        <translation>ファイル内の JSON の値が上限の %1 個を超えています</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>duplicate key %1</source>
        <translation>キー %1 が重複しています</translation>
    </message>
    <message>
        <source>top level</source>
        <translation>最上位</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>%1 is below the limit of %2</source>
        <translation>%1 は下限の %2 を下回っています</translation>
    </message>
    <message>
        <source>%1 is above the limit of %2</source>
        <translation>%1 は上限の %2 を超えています</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true か false</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>[ ] で囲んだリスト</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>{ } で囲んだオブジェクト</translation>
    </message>
    <message>
        <source>the required key %1 is missing</source>
        <translation>必須のキー %1 がありません</translation>
    </message>
    <message>
        <source>%1; is %2 meant to be it?</source>
        <translation>%1。%2 はその書き間違いですか？</translation>
    </message>
    <message>
        <source>version %1 is from a newer Ringbrick; this one reads up to version %2</source>
        <translation>バージョン %1 は新しい Ringbrick のものです。この Ringbrick が読めるのはバージョン %2 までです</translation>
    </message>
    <message>
        <source>further warnings are not listed</source>
        <translation>これ以降の警告は省略します</translation>
    </message>
    <message>
        <source>unknown key %1 is ignored; the nearest known key is %2</source>
        <translation>不明なキー %1 は無視されます。最も近いキーは %2 です</translation>
    </message>
    <message>
        <source>%1 entries are more than the limit of %2</source>
        <translation>項目が %1 個あり、上限の %2 を超えています</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 か %2</translation>
    </message>
    <message>
        <source>there are more kinds than the limit of %1</source>
        <translation>種類の数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>there are more levels than the limit of %1</source>
        <translation>レベルの数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>the level has more bricks than the limit of %1</source>
        <translation>レベルのレンガが上限の %1 個を超えています</translation>
    </message>
    <message>
        <source>the pack has more bricks than the limit of %1</source>
        <translation>パックのレンガが上限の %1 個を超えています</translation>
    </message>
    <message>
        <source>the level has more rings than the limit of %1</source>
        <translation>レベルのリングが上限の %1 個を超えています</translation>
    </message>
    <message>
        <source>a kind&apos;s or a drop&apos;s name is longer than the limit of %1 bytes</source>
        <translation>種類またはドロップの名前が上限の %1 バイトを超えています</translation>
    </message>
    <message>
        <source>a property must be text, a number, true or false</source>
        <translation>プロパティはテキスト、数値、true、false のいずれかにしてください</translation>
    </message>
    <message>
        <source>expected a colour such as &quot;#e5484d&quot;, not %1</source>
        <translation>%1 ではなく &quot;#e5484d&quot; のような色が必要です</translation>
    </message>
    <message>
        <source>%1 levels are more than the limit of %2</source>
        <translation>レベルが %1 個あり、上限の %2 を超えています</translation>
    </message>
    <message>
        <source>a pack needs at least one level</source>
        <translation>パックには 1 つ以上のレベルが必要です</translation>
    </message>
    <message>
        <source>a kind needs a name</source>
        <translation>種類には名前が必要です</translation>
    </message>
    <message>
        <source>%1 blocks are more than the limit of %2</source>
        <translation>ブロックが %1 個あり、上限の %2 を超えています</translation>
    </message>
    <message>
        <source>%1 rings are more than the limit of %2</source>
        <translation>リングが %1 個あり、上限の %2 を超えています</translation>
    </message>
    <message>
        <source>the limit in this arena is %1</source>
        <translation>このアリーナでの上限は %1 です</translation>
    </message>
    <message>
        <source>ignored in a %1 arena</source>
        <translation>%1 のアリーナでは無視されます</translation>
    </message>
    <message>
        <source>%1 must be less than &quot;outer&quot;, which is %2</source>
        <translation>%1 は &quot;outer&quot;（%2）より小さくしてください</translation>
    </message>
    <message>
        <source>%1 leaves no brick; it must be less than 360 / count, which is %2</source>
        <translation>%1 ではレンガが残りません。360 / count（%2）より小さくしてください</translation>
    </message>
    <message>
        <source>expected a point as [x, y]</source>
        <translation>点は [x, y] の形で指定してください</translation>
    </message>
    <message>
        <source>there is no such slot; this ring&apos;s run from 0 to %1</source>
        <translation>そのスロットはありません。このリングのスロットは 0 から %1 までです</translation>
    </message>
    <message>
        <source>duplicate key for slot %1</source>
        <translation>スロット %1 のキーが重複しています</translation>
    </message>
    <message>
        <source>recorded under other rules (version %1; these are version %2), so it may not play the same</source>
        <translation>別のルール（バージョン %1、現在はバージョン %2）で記録されたため、同じように再生されないことがあります</translation>
    </message>
    <message>
        <source>a replay holds exactly one level</source>
        <translation>リプレイに入るレベルは 1 つだけです</translation>
    </message>
    <message>
        <source>the replay is longer than the limit of %1 ticks</source>
        <translation>リプレイの長さが上限の %1 ティックを超えています</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>XML として正しくありません: %1</translation>
    </message>
    <message>
        <source>the file&apos;s name is empty</source>
        <translation>ファイル名が空です</translation>
    </message>
    <message>
        <source>cannot be made a folder: %1</source>
        <translation>フォルダーを作成できません: %1</translation>
    </message>
    <message>
        <source>the picture is damaged, or cut short</source>
        <translation>画像が壊れているか、途中で切れています</translation>
    </message>
    <message>
        <source>%1 is not part of this export, and was left in the folder</source>
        <translation>%1 は今回のエクスポートに含まれませんが、フォルダーに残しました</translation>
    </message>
    <message>
        <source>a property of a ring&apos;s brick is left out, as only whole rings have them</source>
        <translation>プロパティはリング全体にしか設定できないため、リング内のレンガのプロパティは省かれます</translation>
    </message>
    <message>
        <source>could only be written in part, and is now damaged: %1</source>
        <translation>一部しか書き込めず、ファイルが壊れています: %1</translation>
    </message>
    <message>
        <source>this is not from an earlier export, and would be replaced; export to a folder of its own</source>
        <translation>これは以前のエクスポートのファイルではないため、置き換えられません。専用のフォルダーにエクスポートしてください</translation>
    </message>
    <message>
        <source>this build of Ringbrick has no web player. Install %1, then build it again</source>
        <translation>このRingbrickにはWebプレイヤーが含まれていません。%1 をインストールしてから、もう一度ビルドしてください</translation>
    </message>
    <message>
        <source>groups whose motion is left out</source>
        <translation>動きが省かれるグループ</translation>
    </message>
    <message>
        <source>its %1 names the group %2, which the level does not have</source>
        <translation>%1 が指すグループ %2 はこのレベルにありません</translation>
    </message>
    <message>
        <source>%1 points are more than the limit of %2</source>
        <translation>点が %1 個あり、上限の %2 個を超えています</translation>
    </message>
    <message>
        <source>a path needs at least 2 points</source>
        <translation>経路には 2 個以上の点が必要です</translation>
    </message>
    <message>
        <source>expected a pause for each of the %1 points, not %2</source>
        <translation>%1 個の点それぞれに停止時間が必要ですが、%2 個あります</translation>
    </message>
    <message>
        <source>unknown group %1; the level has no &quot;groups&quot;</source>
        <translation>グループ %1 は不明です。このレベルには &quot;groups&quot; がありません</translation>
    </message>
    <message>
        <source>unknown group %1; the nearest in &quot;groups&quot; is %2</source>
        <translation>グループ %1 は不明です。&quot;groups&quot; で最も近いのは %2 です</translation>
    </message>
    <message>
        <source>the level has more groups than the limit of %1</source>
        <translation>レベルのグループ数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>the path has more points than the limit of %1</source>
        <translation>経路の点の数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>the level&apos;s paths have more points than the limit of %1</source>
        <translation>レベル内の経路の点の合計が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>a group needs a name</source>
        <translation>グループには名前が必要です</translation>
    </message>
    <message>
        <source>a group&apos;s name is longer than the limit of %1 bytes</source>
        <translation>グループの名前が上限の %1 バイトを超えています</translation>
    </message>
    <message>
        <source>the parents of the group %1 go round in a circle</source>
        <translation>グループ %1 の親が循環しています</translation>
    </message>
    <message>
        <source>the group %1 is nested deeper than the limit of %2</source>
        <translation>グループ %1 の入れ子が上限の %2 段を超えています</translation>
    </message>
    <message>
        <source>it would swing at %1 degrees a second, which is above the limit of %2</source>
        <translation>毎秒 %1 度で振れることになり、上限の %2 を超えます</translation>
    </message>
    <message>
        <source>the pauses add up to %1 seconds, which leaves no time to move in a period of %2</source>
        <translation>停止時間の合計が %1 秒になり、周期 %2 の中に動く時間が残りません</translation>
    </message>
    <message>
        <source>the path is longer than the limit of %1</source>
        <translation>経路の長さが上限の %1 を超えています</translation>
    </message>
    <message>
        <source>it would move at %1 a second, which is above the limit of %2 in this arena</source>
        <translation>毎秒 %1 で動くことになり、このアリーナでの上限 %2 を超えます</translation>
    </message>
    <message>
        <source>ignored, as it needs &quot;version&quot;: 2 at the top of the file</source>
        <translation>ファイルの先頭に &quot;version&quot;: 2 が必要なため、無視しました</translation>
    </message>
    <message>
        <source>its %1 must be a whole number from -1 to %2</source>
        <translation>%1 は -1 から %2 までの整数でなければなりません</translation>
    </message>
    <message>
        <source>expected 4 points, and 3 more for each further piece, not %1</source>
        <translation>点は 4 個と、区間が増えるごとに 3 個が必要ですが、%1 個あります</translation>
    </message>
    <message>
        <source>expected %1 points, not %2</source>
        <translation>点は %1 個必要ですが、%2 個あります</translation>
    </message>
    <message>
        <source>a polygon&apos;s points are fractions of its box, from 0 to 1</source>
        <translation>多角形の点は、枠に対する 0 から 1 までの割合です</translation>
    </message>
    <message>
        <source>a polygon needs at least 3 points</source>
        <translation>多角形には 3 個以上の点が必要です</translation>
    </message>
    <message>
        <source>the polygon is flat: its points lie on one line</source>
        <translation>多角形がつぶれています。点が一直線に並んでいます</translation>
    </message>
    <message>
        <source>the polygon is concave, or crosses itself; it must be convex</source>
        <translation>多角形がへこんでいるか、交差しています。凸多角形にしてください</translation>
    </message>
    <message>
        <source>staggered rows are lined up</source>
        <translation>互い違いの行はそろえられます</translation>
    </message>
    <message>
        <source>a part brick at the end of a staggered row is left out</source>
        <translation>互い違いの行の端にある半端なレンガは省かれます</translation>
    </message>
    <message>
        <source>a round or polygon block becomes a box</source>
        <translation>丸や多角形のブロックは長方形になります</translation>
    </message>
    <message>
        <source>a concave polygon becomes the convex one around it</source>
        <translation>へこんだ多角形は、それを囲む凸多角形になります</translation>
    </message>
    <message>
        <source>a polygon keeps only %1 of its corners</source>
        <translation>多角形の頂点は %1 個だけ残ります</translation>
    </message>
    <message>
        <source>a polygon is left out, as it has no area</source>
        <translation>面積のない多角形は省かれます</translation>
    </message>
    <message>
        <source>an ellipse becomes a capsule of the same width and height</source>
        <translation>楕円は、同じ幅と高さのカプセルになります</translation>
    </message>
    <message>
        <source>this is a map or a pack with something else round it, such as lines of ```; remove that</source>
        <translation>マップまたはパックが、``` の行など別のもので囲まれています。それを取り除いてください</translation>
    </message>
    <message>
        <source>the pack&apos;s own item %1 is left out, as the game has none with its effect</source>
        <translation>パック独自のアイテム %1 は、同じ効果のものがこのゲームにないため省きます</translation>
    </message>
    <message>
        <source>the pack&apos;s own item %1 becomes the game&apos;s with that effect, and its own numbers and look are left out</source>
        <translation>パック独自のアイテム %1 は、このゲームの同じ効果のアイテムになり、数値と見た目は省きます</translation>
    </message>
    <message>
        <source>a group&apos;s &quot;after&quot; is left out of the plot, so it is there from the start</source>
        <translation>グループの &quot;after&quot; を省くため、最初から現れます</translation>
    </message>
    <message>
        <source>a group&apos;s &quot;until&quot; is left out of the plot, so it never vanishes</source>
        <translation>グループの &quot;until&quot; を省くため、消えなくなります</translation>
    </message>
    <message>
        <source>a level&apos;s goal is left out</source>
        <translation>レベルのゴールを省きます</translation>
    </message>
    <message>
        <source>a brick&apos;s picture is left out</source>
        <translation>レンガの画像を省きます</translation>
    </message>
    <message>
        <source>a brick&apos;s behaviour %1 is left out</source>
        <translation>レンガの動作 %1 を省きます</translation>
    </message>
    <message>
        <source>the pack&apos;s own items are left out</source>
        <translation>パック独自のアイテムを省きます</translation>
    </message>
    <message>
        <source>the pack&apos;s rule %1 for a run is left out</source>
        <translation>パックの通しプレイのルール %1 を省きます</translation>
    </message>
    <message>
        <source>a level&apos;s theme is left out</source>
        <translation>レベルのテーマを省きます</translation>
    </message>
    <message>
        <source>a level&apos;s backdrop picture is left out</source>
        <translation>レベルの背景画像を省きます</translation>
    </message>
    <message>
        <source>unknown effect %1; the nearest is %2</source>
        <translation>効果 %1 は不明です。最も近いのは %2 です</translation>
    </message>
    <message>
        <source>ignored, as the effect %1 has no use for it</source>
        <translation>効果 %1 では使われないため無視します</translation>
    </message>
    <message>
        <source>an item needs a name</source>
        <translation>アイテムには名前が必要です</translation>
    </message>
    <message>
        <source>there are more items than the limit of %1</source>
        <translation>アイテムの数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>an item&apos;s mark is longer than the limit of %1 bytes</source>
        <translation>アイテムのマークが上限の %1 バイトを超えています</translation>
    </message>
    <message>
        <source>the picture is larger than the limit of 2 MiB</source>
        <translation>画像が上限の 2 MiB を超えています</translation>
    </message>
    <message>
        <source>a picture&apos;s name is longer than the limit of %1 bytes</source>
        <translation>画像の名前が上限の %1 バイトを超えています</translation>
    </message>
    <message>
        <source>there are more pictures than the limit of %1</source>
        <translation>画像の数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>the pictures together are larger than the limit of 8 MiB</source>
        <translation>画像の合計が上限の 8 MiB を超えています</translation>
    </message>
    <message>
        <source>expected a picture as a data URL that starts with %1, not %2</source>
        <translation>%1 で始まるデータ URL の画像が必要ですが、%2 でした</translation>
    </message>
    <message>
        <source>the picture is neither a PNG nor a JPEG</source>
        <translation>画像が PNG でも JPEG でもありません</translation>
    </message>
    <message>
        <source>the picture&apos;s data is not Base64 at its character %1</source>
        <translation>画像データの %1 文字目が Base64 ではありません</translation>
    </message>
    <message>
        <source>a picture needs a name</source>
        <translation>画像には名前が必要です</translation>
    </message>
    <message>
        <source>unknown picture %1; the pack has no &quot;pictures&quot;</source>
        <translation>画像 %1 は不明です。パックに &quot;pictures&quot; がありません</translation>
    </message>
    <message>
        <source>unknown picture %1; the nearest in &quot;pictures&quot; is %2</source>
        <translation>画像 %1 は不明です。&quot;pictures&quot; の中で最も近いのは %2 です</translation>
    </message>
    <message>
        <source>this is not a picture of a type that can be read</source>
        <translation>読み込める形式の画像ではありません</translation>
    </message>
    <message>
        <source>the picture has %1 × %2 pixels, and the limit is %3 on a side</source>
        <translation>画像は %1 × %2 ピクセルですが、一辺の上限は %3 です</translation>
    </message>
    <message>
        <source>the pack&apos;s own item %1, which comes only by chance, is left out</source>
        <translation>ランダムにだけ出るパック独自のアイテム %1 を省きます</translation>
    </message>
    <message>
        <source>a blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>nothing in the file has the value %1, so that choice does nothing</source>
        <translation>ファイルに値 %1 はないため、この指定は効果がありません</translation>
    </message>
    <message>
        <source>%1 × %2 units</source>
        <translation>%1 × %2 単位</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 セル</translation>
    </message>
    <message>
        <source>1 level of %1</source>
        <translation>%1 のレベルが 1 個</translation>
    </message>
    <message>
        <source>%1 levels of %2</source>
        <translation>%2 のレベルが %1 個</translation>
    </message>
    <message>
        <source>empty: %1</source>
        <translation>空: %1</translation>
    </message>
    <message>
        <source>solid: %1</source>
        <translation>破壊不能: %1</translation>
    </message>
    <message>
        <source>this does not fit the %1 equal slots of the ring</source>
        <translation>リングの %1 等分のスロットに合いません</translation>
    </message>
    <message>
        <source>a block&apos;s place &quot;k&quot; is out of order, and is changed</source>
        <translation>ブロックの順番 &quot;k&quot; が順序どおりでないため、変更します</translation>
    </message>
    <message>
        <source>this must be less than &quot;r2&quot;</source>
        <translation>&quot;r2&quot; より小さくなければなりません</translation>
    </message>
    <message>
        <source>the rings have more empty slots than the limit of %1</source>
        <translation>リングの空きスロットの数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>a ring&apos;s brick has only the properties of its kind</source>
        <translation>リングのレンガは、その種類のプロパティしか持てません</translation>
    </message>
    <message>
        <source>a path&apos;s &quot;keys&quot; do not follow from its points and pauses, so its timing is changed</source>
        <translation>パスの &quot;keys&quot; が点と停止時間に合わないため、タイミングを変更します</translation>
    </message>
    <message>
        <source>this file holds one level; choose one with --level</source>
        <translation>このファイルに入るレベルは 1 つです。--level で選んでください</translation>
    </message>
    <message>
        <source>unit scale, enlarged %1 times, as the file lacks the designed size</source>
        <translation>単位スケール（元の大きさがファイルにないため %1 倍に拡大）</translation>
    </message>
    <message>
        <source>y runs up, though nothing in the file shows it</source>
        <translation>y は上向き（ファイルからは判断できません）</translation>
    </message>
    <message>
        <source>the item %1 differs between levels, and the first is kept</source>
        <translation>アイテム %1 がレベルごとに異なるため、最初のものを使います</translation>
    </message>
    <message>
        <source>levels cannot be written back into this kind of file (%1); export to a new one instead</source>
        <translation>この種類のファイル (%1) にはレベルを書き戻せません。新しいファイルへエクスポートしてください</translation>
    </message>
    <message>
        <source>a gift&apos;s place is left to chance</source>
        <translation>ギフトの位置はランダムになります</translation>
    </message>
    <message>
        <source>a hidden brick need not be broken even once it is found</source>
        <translation>隠れたレンガは、見つけた後も壊す必要がありません</translation>
    </message>
    <message>
        <source>the gift of one more ball doubles each ball that is in play</source>
        <translation>ボールを 1 個増やすギフトは、プレイ中の各ボールを 2 個にします</translation>
    </message>
    <message>
        <source>%1 is no whole number, and is taken for 0, as in the game</source>
        <translation>%1 は整数ではないため、元のゲームと同じく 0 として扱います</translation>
    </message>
    <message>
        <source>the row&apos;s number is past the limit of 1000</source>
        <translation>行の番号が上限の 1000 を超えています</translation>
    </message>
    <message>
        <source>a gift without a &quot;Type&quot; is ignored</source>
        <translation>&quot;Type&quot; のないギフトは無視されます</translation>
    </message>
    <message>
        <source>a gift is ignored, as its position %1 is not column,row</source>
        <translation>位置 %1 が「列,行」の形ではないため、ギフトは無視されます</translation>
    </message>
    <message>
        <source>this text, which is no &lt;Level&gt;</source>
        <translation>&lt;Level&gt; ではないこのテキスト</translation>
    </message>
    <message>
        <source>this level without bricks</source>
        <translation>レンガのないこのレベル</translation>
    </message>
    <message>
        <source>%1 is ignored, as in the game</source>
        <translation>%1 は、元のゲームと同じく無視されます</translation>
    </message>
    <message>
        <source>%1 is read as %2, which the game needs</source>
        <translation>%1 は %2 として読み込みます。元のゲームにはその表記が必要です</translation>
    </message>
    <message>
        <source>%1 is ignored, as it comes again on line %2</source>
        <translation>%1 は %2 行目にもあるため無視されます</translation>
    </message>
    <message>
        <source>%1 is ignored, as in the game, since there is no %2</source>
        <translation>%2 がないため、%1 は元のゲームと同じく無視されます</translation>
    </message>
    <message>
        <source>the set has no [level1]</source>
        <translation>セットに [level1] がありません</translation>
    </message>
    <message>
        <source>the game ignores this, as a number before it is missing, but would read it after the edit; remove or renumber it first</source>
        <translation>前の番号が欠けているためゲームはこれを無視していますが、編集後は読み込んでしまいます。先に削除するか番号を付け直してください</translation>
    </message>
    <message>
        <source>a level&apos;s name and author are left out</source>
        <translation>レベルの名前と作者は省かれます</translation>
    </message>
    <message>
        <source>KBreakOut opens only a set called default.levelset; to play this one, put it at %1</source>
        <translation>KBreakOut は default.levelset という名前のセットしか開きません。このセットで遊ぶには %1 に置いてください</translation>
    </message>
    <message>
        <source>a name&apos;s control characters are left out</source>
        <translation>名前の制御文字は省かれます</translation>
    </message>
    <message>
        <source>the text after the last level is ignored, as in the game</source>
        <translation>最後のレベルの後のテキストは、元のゲームと同じく無視されます</translation>
    </message>
    <message>
        <source>%1; as in the game, the set ends after level %2 of %3</source>
        <translation>%1。元のゲームと同じく、セットは %3 レベル中のレベル %2 で終わります</translation>
    </message>
    <message>
        <source>this spelling of %1</source>
        <translation>%1 のこの表記</translation>
    </message>
    <message>
        <source>this blank line</source>
        <translation>この空行</translation>
    </message>
    <message>
        <source>an energy ball on an empty cell is dropped by the growing brick beside it</source>
        <translation>空のセルにあるエネルギーボールは、隣の増殖するレンガが落とします</translation>
    </message>
    <message>
        <source>a name is put on one line of at most %1 bytes</source>
        <translation>名前は %1 バイト以内の 1 行に収められます</translation>
    </message>
    <message>
        <source>a brick&apos;s own properties are left out</source>
        <translation>レンガ独自のプロパティは省かれます</translation>
    </message>
    <message>
        <source>the pack&apos;s author, and its own and its kinds&apos; properties, are left out</source>
        <translation>パックの作者と、パックおよび種類のプロパティは省かれます</translation>
    </message>
    <message>
        <source>a level&apos;s arena becomes the game&apos;s</source>
        <translation>レベルのアリーナはそのゲームのものになります</translation>
    </message>
    <message>
        <source>a further line has an oddity</source>
        <translation>ほかの行にも不規則な点があります</translation>
    </message>
    <message>
        <source>the game ends the set at %1; what follows is read all the same</source>
        <translation>元のゲームは%1でセットを終えますが、続きも読み込みます</translation>
    </message>
    <message>
        <source>the unknown item %1 gives only a few points, as in the game</source>
        <translation>不明なアイテム %1 は、元のゲームと同じくわずかな得点になります</translation>
    </message>
    <message>
        <source>the level takes more than 7 MB, so its picture will not open as it</source>
        <translation>レベルが 7 MB を超えるため、この画像はレベルとしては開けません</translation>
    </message>
    <message>
        <source>the picture was changed after its export, so it is read by its pixels, and not as the level that it showed</source>
        <translation>画像がエクスポート後に変更されているため、元のレベルではなくピクセルから読み込みます</translation>
    </message>
    <message>
        <source>this drawing has no level within it, as one that Ringbrick exports has; save it as PNG to make a mosaic of it</source>
        <translation>この図には、Ringbrick がエクスポートした図のようなレベルが入っていません。モザイクにするには PNG で保存してください</translation>
    </message>
    <message>
        <source>the bricks of this drawing were changed after its export, so it no longer shows the level within it; save it as PNG to make a mosaic of it</source>
        <translation>この図のレンガはエクスポート後に変更されており、中のレベルと一致しません。モザイクにするには PNG で保存してください</translation>
    </message>
    <message>
        <source>only the first frame of the animation is read</source>
        <translation>アニメーションの最初のフレームだけを読み込みます</translation>
    </message>
    <message>
        <source>this picture was read as a mosaic, which cannot be written back into it; export to a new file instead</source>
        <translation>この画像はモザイクとして読み込んだため、書き戻せません。新しいファイルにエクスポートしてください</translation>
    </message>
    <message>
        <source>the picture no longer shows its cells or its background; open it with --columns %1 and --empty</source>
        <translation>画像からセルや背景を判断できなくなりました。--columns %1 と --empty を付けて開いてください</translation>
    </message>
    <message>
        <source>it is the level that was exported (--mosaic reads its pixels)</source>
        <translation>エクスポートされたレベル（--mosaic でピクセルから読み込めます）</translation>
    </message>
    <message>
        <source>there are no bricks, as all of the picture is empty</source>
        <translation>画像全体が空のため、レンガがありません</translation>
    </message>
    <message>
        <source>the picture shows no cells for --rows to count; add --columns with the number that go across</source>
        <translation>--rows で数えるセルが画像に見つかりません。--columns で横のセル数を指定してください</translation>
    </message>
    <message>
        <source>--rows and --columns are ignored in a mosaic</source>
        <translation>モザイクでは --rows と --columns を無視します</translation>
    </message>
    <message>
        <source>a mosaic</source>
        <translation>モザイク</translation>
    </message>
    <message>
        <source>a mosaic (--columns reads a picture as cells)</source>
        <translation>モザイク（--columns でセルとして読み込めます）</translation>
    </message>
    <message>
        <source>the cells have more colours than the limit of %1; --size makes a mosaic</source>
        <translation>セルの色数が上限の %1 を超えています。--size でモザイクにできます</translation>
    </message>
    <message>
        <source>a cell is one pixel</source>
        <translation>1 セルは 1 ピクセル</translation>
    </message>
    <message>
        <source>a cell is %1 × %2 pixels (--columns sets how many go across)</source>
        <translation>1 セルは %1 × %2 ピクセル（横のセル数は --columns で指定できます）</translation>
    </message>
    <message>
        <source>the background is guessed to be %1 (--empty)</source>
        <translation>背景は %1 と推定 (--empty)</translation>
    </message>
    <message>
        <source>no colour is a background (--empty names one)</source>
        <translation>背景色なし（--empty で指定できます）</translation>
    </message>
    <message>
        <source>it is no strip of levels (--rows cuts one)</source>
        <translation>レベルの連なりではない（--rows で分割できます）</translation>
    </message>
    <message>
        <source>the last level has only %1 of %2 rows</source>
        <translation>最後のレベルは %2 行のうち %1 行しかありません</translation>
    </message>
    <message>
        <source>the %1 colours are more than the limit of %2, and are reduced</source>
        <translation>色数 %1 が上限の %2 を超えているため、減色します</translation>
    </message>
    <message>
        <source>the picture is %1 pixels wide, too few for --columns %2</source>
        <translation>画像の幅は %1 ピクセルで、--columns %2 には足りません</translation>
    </message>
    <message>
        <source>the picture has more cells than the limit of %1</source>
        <translation>画像のセルの数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>a brick of the colour %1, which means no brick, is lost</source>
        <translation>色 %1 は「レンガなし」を表すため、その色のレンガは失われます</translation>
    </message>
    <message>
        <source>the picture does not say whether %1 is indestructible</source>
        <translation>%1 が壊れないレンガかどうかは画像に残りません</translation>
    </message>
    <message>
        <source>a pixel holds only a brick&apos;s colour, not its hits, score, behaviour, drop, group or properties</source>
        <translation>ピクセルに残るのはレンガの色だけで、耐久力、スコア、動作、ドロップ、グループ、プロパティは残りません</translation>
    </message>
    <message>
        <source>a picture of cells has no rings</source>
        <translation>セルの画像にリングは入りません</translation>
    </message>
    <message>
        <source>a brick outside the picture, or on another, is lost</source>
        <translation>画像の外にあるレンガや、ほかと重なるレンガは失われます</translation>
    </message>
    <message>
        <source>a brick is made to fill one cell of the picture</source>
        <translation>レンガを画像の 1 セルに合わせます</translation>
    </message>
    <message>
        <source>levels can be added or removed only in a strip of equal levels, read with --rows; the picture has %1</source>
        <translation>レベルを追加・削除できるのは、同じ大きさのレベルが並んだ画像を --rows で読んだときだけです。この画像のレベル数は %1 です</translation>
    </message>
    <message>
        <source>a picture holds no level&apos;s name, arena or settings</source>
        <translation>レベルの名前、アリーナ、設定は画像に残りません</translation>
    </message>
    <message>
        <source>its encoding cannot be written as it is; save it as UTF-8</source>
        <translation>この文字コードのままでは書き込めません。UTF-8 で保存してください</translation>
    </message>
    <message>
        <source>a letter that the file&apos;s encoding lacks is replaced</source>
        <translation>ファイルの文字コードにない文字は置き換えられます</translation>
    </message>
    <message>
        <source>a block beyond the %1 columns is left out</source>
        <translation>%1 列の外にあるブロックは省かれます</translation>
    </message>
    <message>
        <source>a level has more rows than any had before; see that the game allows for them</source>
        <translation>これまでのどのレベルよりも行数が多いレベルがあります。ゲームが対応しているか確認してください</translation>
    </message>
    <message>
        <source>a level is left out, as the file does not show how to add one; it holds %1</source>
        <translation>レベルの追加方法がファイルから分からないため、レベルが省かれます。入るのは %1 個です</translation>
    </message>
    <message>
        <source>a level at the end stays in the file, which does not show how to remove one</source>
        <translation>レベルの削除方法がファイルから分からないため、末尾のレベルはファイルに残ります</translation>
    </message>
    <message>
        <source>levels were added, removed or moved; see that the game&apos;s code names those that there are now</source>
        <translation>レベルが追加、削除、または移動されました。ゲームのコードが現在のレベルを参照しているか確認してください</translation>
    </message>
    <message>
        <source>a level&apos;s name is left out, as the file has no place for it</source>
        <translation>ファイルに書く場所がないため、レベル名は省かれます</translation>
    </message>
    <message>
        <source>a sign in a level&apos;s name is replaced, as it could be taken for code</source>
        <translation>コードと解釈されるおそれがあるため、レベル名の記号を置き換えます</translation>
    </message>
    <message>
        <source>a brick of a ring is left out, as the list has no rings</source>
        <translation>この一覧にはリングがないため、リングのレンガは省かれます</translation>
    </message>
    <message>
        <source>a block has a place, a size or an angle that the list cannot hold</source>
        <translation>この一覧では表せない位置、大きさ、または角度のブロックがあります</translation>
    </message>
    <message>
        <source>the file has no symbol for the kind %1, so its bricks become %2; name the kind as the game does</source>
        <translation>種類 %1 に当たる記号がファイルにないため、そのレンガは %2 になります。種類にゲームと同じ名前を付けてください</translation>
    </message>
    <message>
        <source>the changes to the kind %1 are left out, as the game decides what its symbols are</source>
        <translation>記号の意味はゲームが決めるため、種類 %1 への変更は省かれます</translation>
    </message>
    <message>
        <source>a level&apos;s settings, such as its arena, speed or lives, are left out</source>
        <translation>アリーナ、速さ、ライフなどのレベルの設定は省かれます</translation>
    </message>
    <message>
        <source>a change to a block&apos;s own properties is left out</source>
        <translation>ブロック独自のプロパティへの変更は省かれます</translation>
    </message>
    <message>
        <source>read again, the file would not give the same levels: one may be too empty to be found, or a name may look like a row</source>
        <translation>書き込んだファイルを読み直すと同じレベルになりません。レベルが空に近くて見つからないか、名前が行に見える可能性があります</translation>
    </message>
    <message>
        <source>these may be numbers parted by spaces, or digits with gaps; say which with --cells words or --cells letters</source>
        <translation>空白で区切った数値とも、すき間のある数字の列とも読めます。--cells words か --cells letters で指定してください</translation>
    </message>
    <message>
        <source>numbers count the cells of a run</source>
        <translation>数値は連続するセルの個数</translation>
    </message>
    <message>
        <source>spaces part the cells</source>
        <translation>セルは空白区切り</translation>
    </message>
    <message>
        <source>%1 letters to a cell</source>
        <translation>1 セルは %1 文字</translation>
    </message>
    <message>
        <source>this looks like a list of bricks, but does not say what its values are; name them, as with --fields %1, or give --cells words if it is a grid</source>
        <translation>レンガの一覧のようですが、各値の意味が書かれていません。--fields %1 のように指定するか、グリッドであれば --cells words を指定してください</translation>
    </message>
    <message>
        <source>each brick is %1 (--fields)</source>
        <translation>各レンガは %1 (--fields)</translation>
    </message>
    <message>
        <source>y grows upwards</source>
        <translation>y は上向き</translation>
    </message>
    <message>
        <source>y grows downwards</source>
        <translation>y は下向き</translation>
    </message>
    <message>
        <source>positions count cells, and %1</source>
        <translation>位置はセル単位で、%1</translation>
    </message>
    <message>
        <source>a position is a brick&apos;s middle, and %1</source>
        <translation>位置はレンガの中心で、%1</translation>
    </message>
    <message>
        <source>a position is a brick&apos;s corner, and %1</source>
        <translation>位置はレンガの角で、%1</translation>
    </message>
    <message>
        <source>not taken for levels: %1 (--layer)</source>
        <translation>レベルとしなかったもの: %1 (--layer)</translation>
    </message>
    <message>
        <source>no array was taken for a level; name one with --layer: %1</source>
        <translation>レベルとみなせる配列がありません。--layer で指定してください: %1</translation>
    </message>
    <message>
        <source>a level is left out: %1</source>
        <translation>レベルが省かれます: %1</translation>
    </message>
    <message>
        <source>there are more values than the limit of %1</source>
        <translation>値の数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>this row is computed, or lacks a comma; Ringbrick runs no code, so write its cells out</source>
        <translation>この行は計算で作られているか、カンマが抜けています。Ringbrick はコードを実行しないので、セルを書き出してください</translation>
    </message>
    <message>
        <source>a flat array is cut into rows of %1 (--columns)</source>
        <translation>一次元の配列を %1 個ずつの行に分割 (--columns)</translation>
    </message>
    <message>
        <source>a flat array does not say how long its rows are; give that with --columns</source>
        <translation>一次元の配列では行の長さが分かりません。--columns で指定してください</translation>
    </message>
    <message>
        <source>%1: this entry among the levels has no bricks that can be read without running code, and is left out</source>
        <translation>%1: レベルの並びにあるこの項目には、コードを実行せずに読めるレンガがないため、省かれます</translation>
    </message>
    <message>
        <source>there are more arrays than the limit of %1</source>
        <translation>配列の数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>this is not a level file: it has no rows of cells, no list of bricks with positions, and not the &quot;format&quot;: &quot;ringbrick&quot; of a pack</source>
        <translation>レベルのファイルではありません: セルの行も、位置付きのレンガの一覧も、パックの &quot;format&quot;: &quot;ringbrick&quot; もありません</translation>
    </message>
    <message>
        <source>this is not a level file: it has no rows of cells and no list of bricks with positions that are written out, and Ringbrick runs no code</source>
        <translation>レベルのファイルではありません: セルの行も位置付きのレンガの一覧も直接は書かれておらず、Ringbrick はコードを実行しません</translation>
    </message>
    <message>
        <source>the file breaks off in the comment or string that starts here</source>
        <translation>ここから始まるコメントまたは文字列の途中でファイルが終わっています</translation>
    </message>
    <message>
        <source>%1: %2 is no brick, and is left out</source>
        <translation>%1: %2 はレンガではないため、省かれます</translation>
    </message>
    <message>
        <source>no line of this list has a brick&apos;s position</source>
        <translation>この一覧には、レンガの位置がある行がありません</translation>
    </message>
    <message>
        <source>--layer names no part of this file</source>
        <translation>--layer の名前に当たる部分がこのファイルにありません</translation>
    </message>
    <message>
        <source>%1 is not a row, and is left out</source>
        <translation>%1 はセルの行ではないため、省かれます</translation>
    </message>
    <message>
        <source>%1 and other lines are not rows, and are left out (%2 in all)</source>
        <translation>%1 などはセルの行ではないため、省かれます (全部で %2 行)</translation>
    </message>
    <message>
        <source>a blank line parts levels (--rows)</source>
        <translation>空行はレベルの区切り (--rows)</translation>
    </message>
    <message>
        <source>a blank line is an empty row (--rows)</source>
        <translation>空行は空の行 (--rows)</translation>
    </message>
    <message>
        <source>%1 may be one cell or a row of them; say which with --cells words or --cells letters</source>
        <translation>%1 は 1 個のセルともセルの列とも読めます。--cells words か --cells letters で指定してください</translation>
    </message>
    <message>
        <source>--fields takes x, y, up, column, row, width, height, angle, kind, color, hits, score, solid or -, not %1</source>
        <translation>--fields に指定できるのは x, y, up, column, row, width, height, angle, kind, color, hits, score, solid, - で、%1 は指定できません</translation>
    </message>
    <message>
        <source>%1 is taken as a brick, since another value is empty; --empty %2 would say otherwise</source>
        <translation>別の値が空を表しているため、%1 はレンガとみなします。違う場合は --empty %2 を指定してください</translation>
    </message>
    <message>
        <source>%1 is taken as empty, though another value is too; --brick %2 would say otherwise</source>
        <translation>空を表す値はほかにもありますが、%1 も空とみなします。違う場合は --brick %2 を指定してください</translation>
    </message>
    <message>
        <source>no value is taken as empty; if %1 means no brick, give --empty %2</source>
        <translation>空とみなした値がありません。%1 がレンガなしを表す場合は --empty %2 を指定してください</translation>
    </message>
    <message>
        <source>a game&apos;s own level file is larger than the limit of 8 MiB</source>
        <translation>ゲーム独自のレベルファイルが上限の 8 MiB を超えています</translation>
    </message>
    <message>
        <source>there are more different values than the limit of %1</source>
        <translation>値の種類が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>these %1 cells do not make rows of %2</source>
        <translation>この %1 個のセルは %2 個ずつの行に分けられません</translation>
    </message>
    <message>
        <source>the last level has only %1 of the %2 rows</source>
        <translation>最後のレベルには %2 行のうち %1 行しかありません</translation>
    </message>
    <message>
        <source>these %1 rows may be several levels; give the height of one with --rows</source>
        <translation>この %1 行は複数のレベルかもしれません。1 レベルの高さを --rows で指定してください</translation>
    </message>
    <message>
        <source>these %1 cells in a row may be a whole level; give the length of a row with --columns</source>
        <translation>この 1 行の %1 個のセルはレベル全体かもしれません。行の長さを --columns で指定してください</translation>
    </message>
    <message>
        <source>this row has %1 cells, where most have %2</source>
        <translation>ほとんどの行は %2 セルですが、この行は %1 セルです</translation>
    </message>
    <message>
        <source>this is not a level file: %1 and the cells around it do not look like symbols for bricks</source>
        <translation>レベルのファイルではありません: %1 とその周りのセルは、レンガの記号には見えません</translation>
    </message>
    <message>
        <source>this brick&apos;s place or size is outside the limits of 0.0001 to 1000000 units</source>
        <translation>このレンガの位置または大きさが、0.0001 ～ 1000000 単位の範囲を外れています</translation>
    </message>
    <message>
        <source>its classes contain themselves, or nest deeper than the limit of %1</source>
        <translation>クラスが自分自身を含んでいるか、入れ子が上限の %1 より深くなっています</translation>
    </message>
    <message>
        <source>no Tiled project beside or above the map has the class %1, so its defaults are not known</source>
        <translation>マップと同じフォルダーにも上位のフォルダーにもクラス %1 を持つ Tiled プロジェクトがないため、その既定値は分かりません</translation>
    </message>
    <message>
        <source>a Tiled project is larger than the limit of 4 MiB</source>
        <translation>Tiled プロジェクトが上限の 4 MiB を超えています</translation>
    </message>
    <message>
        <source>there are more classes and enums than the limit of %1</source>
        <translation>クラスと列挙型の数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>only the walls of the layer %1 are taken</source>
        <translation>レイヤー %1 からは壁だけを取り込みます</translation>
    </message>
    <message>
        <source>objects or tiles left out as the frame: %1</source>
        <translation>外枠として省いたオブジェクトやタイル: %1 個</translation>
    </message>
    <message>
        <source>the map has only walls, so they are taken for its bricks; --solid makes a kind indestructible</source>
        <translation>マップには壁しかないため、それをレンガとして扱います。--solid で種類を破壊不能にできます</translation>
    </message>
    <message>
        <source>no layer seems to hold bricks; --layer names one that does</source>
        <translation>レンガを含むレイヤーがないようです。--layer でレイヤーを指定してください</translation>
    </message>
    <message>
        <source>layers taken: %1</source>
        <translation>取り込んだレイヤー: %1</translation>
    </message>
    <message>
        <source>layers left out: %1</source>
        <translation>省いたレイヤー: %1</translation>
    </message>
    <message>
        <source>classes from %1</source>
        <translation>クラスは %1 から</translation>
    </message>
    <message>
        <source>this is a tileset or template of Tiled; open a map that uses it</source>
        <translation>これは Tiled のタイルセットかテンプレートです。これを使うマップを開いてください</translation>
    </message>
    <message>
        <source>there are several Tiled projects, and the classes are those of %1</source>
        <translation>Tiled プロジェクトが複数あるため、%1 のクラスを使います</translation>
    </message>
    <message>
        <source>this page of Ringbrick&apos;s has lost its pack</source>
        <translation>この Ringbrick のページにはパックがありません</translation>
    </message>
    <message>
        <source>this is not a level file: it is no PNG, JPEG, BMP or GIF picture, and has a control character here, as no text has</source>
        <translation>レベルのファイルではありません: PNG、JPEG、BMP、GIF の画像ではなく、テキストにはない制御文字がここにあります</translation>
    </message>
    <message>
        <source>the file is read with the choices that were made for %1; the pack&apos;s property ringbrick.import holds them</source>
        <translation>このファイルは %1 のために選んだ設定で読み込まれます。設定はパックのプロパティ ringbrick.import にあります</translation>
    </message>
    <message>
        <source>two changes fall on the same place in it; make one at a time</source>
        <translation>2 つの変更がファイルの同じ箇所に重なります。1 つずつ行ってください</translation>
    </message>
    <message>
        <source>a level that does not keep to the file&apos;s %1 columns is fitted to them</source>
        <translation>ファイルの %1 列に収まっていないレベルは、それに合わせて配置されます</translation>
    </message>
    <message>
        <source>the row %1 stays as it is, since it stands in the level by its name</source>
        <translation>行 %1 はレベル内で名前で参照されているため、変更されません</translation>
    </message>
    <message>
        <source>the list %1 may have an entry for each level, and is not changed with them</source>
        <translation>リスト %1 にはレベルごとの項目があるようですが、レベルに合わせては変更されません</translation>
    </message>
    <message>
        <source>it has no brick that shows how to write one</source>
        <translation>書き方の手本になるレンガがありません</translation>
    </message>
    <message>
        <source>a brick that changes its kind gets the other fields of that kind, in place of its own</source>
        <translation>種類を変えたレンガは、自分のフィールドの代わりにその種類のフィールドを持ちます</translation>
    </message>
    <message>
        <source>the file does not show how to write an empty cell, so one becomes %1</source>
        <translation>空のセルの書き方がファイルから分からないため、%1 と書きます</translation>
    </message>
    <message>
        <source>this row&apos;s number does not follow the last; write the rows between out</source>
        <translation>この行の番号が前の行に続いていません。間の行を書き出してください</translation>
    </message>
    <message>
        <source>%1: the game&apos;s code turns this level round; it is taken as it is written</source>
        <translation>%1: ゲームのコードはこのレベルを反転または並べ替えますが、書かれたとおりに読み込みます</translation>
    </message>
    <message>
        <source>bricks that are made in a loop or under a condition are left out</source>
        <translation>ループや条件の中で作られるレンガは省略</translation>
    </message>
    <message>
        <source>a listed brick of the kind 0 is taken as one; --empty 0 would say otherwise</source>
        <translation>一覧にある種類 0 のレンガは、レンガとみなします。違う場合は --empty 0 を指定してください</translation>
    </message>
</context>
<context>
    <name>OpenGL</name>
    <message>
        <source>Playing needs OpenGL, which Qt&apos;s &quot;%1&quot; platform cannot show.</source>
        <translation>プレイには OpenGL が必要ですが、Qt の「%1」プラットフォームでは表示できません。</translation>
    </message>
    <message>
        <source>Playing needs OpenGL 3.3, which this display does not offer. Install a graphics driver, or Mesa&apos;s software one (libgl1-mesa-dri on Debian).</source>
        <translation>プレイには OpenGL 3.3 が必要ですが、このディスプレイでは使えません。グラフィックスドライバーか、Mesa のソフトウェアドライバー（Debian では libgl1-mesa-dri）をインストールしてください。</translation>
    </message>
</context>
<context>
    <name>OverlayPainter</name>
    <message>
        <source>Falls after</source>
        <translation>壊れる時間</translation>
    </message>
    <message>
        <source>Last standing</source>
        <translation>最後まで残る</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>壊れない</translation>
    </message>
</context>
<context>
    <name>PlayStart</name>
    <message>
        <source>aim line</source>
        <translation>照準線</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>after “%1”</source>
        <translation>「%1」の後</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>PlotPainter</name>
    <message>
        <source>vanishes</source>
        <translation>消滅</translation>
    </message>
    <message>
        <source>arrives</source>
        <translation>出現</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>ゴール</translation>
    </message>
</context>
<context>
    <name>RecordBook</name>
    <message>
        <source>Scores and progress are not being kept. %1</source>
        <translation>スコアと進行状況を保存できていません。%1</translation>
    </message>
    <message>
        <source>This pack&apos;s scores and progress could not be read, so they start afresh. The old file is %2.
The cause: %1</source>
        <translation>このパックのスコアと進行状況を読み込めなかったため、最初から記録します。以前のファイルは %2 です。
原因: %1</translation>
    </message>
</context>
<context>
    <name>ReopenOffer</name>
    <message>
        <source>Reopen %1</source>
        <translation>%1 をもう一度開く</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>今は開かない</translation>
    </message>
</context>
<context>
    <name>Shape</name>
    <message>
        <source>Box</source>
        <translation>長方形</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>円</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>カプセル</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>ひし形</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>六角形</translation>
    </message>
</context>
<context>
    <name>Skill</name>
    <message>
        <source>Novice</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>上級</translation>
    </message>
</context>
<context>
    <name>Stamp</name>
    <message>
        <source>Heart</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>宇宙人</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>ふくろう</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>魚</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>ロケット</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>花</translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>レンガ積み</translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation>ピン</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>ピラミッド</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>じょうご</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>金庫</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>風車</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>振り子</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>へび</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>惑星</translation>
    </message>
</context>
<context>
    <name>StampLibrary</name>
    <message>
        <source>a stamp must be one level, with at least one brick</source>
        <translation>スタンプは、レンガが 1 個以上ある 1 つのレベルでなければなりません</translation>
    </message>
    <message>
        <source>writing it again would drop its comments or unknown keys; change its level&apos;s name in a text editor</source>
        <translation>書き直すとコメントや不明なキーが失われます。レベルの名前はテキストエディターで変更してください</translation>
    </message>
</context>
<context>
    <name>Template</name>
    <message>
        <source>Rect wall</source>
        <translation>長方形の壁</translation>
    </message>
    <message>
        <source>Round rings</source>
        <translation>円形のリング</translation>
    </message>
    <message>
        <source>Mixed wall and ring</source>
        <translation>壁とリング</translation>
    </message>
    <message>
        <source>Waves and shuttles</source>
        <translation>波とシャトル</translation>
    </message>
    <message>
        <source>Train and windmills</source>
        <translation>列車と風車</translation>
    </message>
    <message>
        <source>Boss with a shield</source>
        <translation>盾を持つボス</translation>
    </message>
    <message>
        <source>Cage with two locks</source>
        <translation>錠が 2 つの檻</translation>
    </message>
    <message>
        <source>Three waves</source>
        <translation>3 つのウェーブ</translation>
    </message>
    <message>
        <source>Boss in three stages</source>
        <translation>3 段階のボス</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>虹</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>ハチの巣</translation>
    </message>
    <message>
        <source>Ferris Wheel</source>
        <translation>観覧車</translation>
    </message>
    <message>
        <source>Ship in a Bottle</source>
        <translation>ボトルシップ</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>チョウ</translation>
    </message>
    <message>
        <source>Koi Pond</source>
        <translation>コイの池</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>クラゲ</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>花火</translation>
    </message>
    <message>
        <source>New Level from Template</source>
        <translation>テンプレートからレベルを作成</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>Aim</source>
        <translation>照準</translation>
    </message>
    <message>
        <source>Fill Area</source>
        <translation>範囲の塗りつぶし</translation>
    </message>
    <message>
        <source>Fill Arc</source>
        <translation>弧の塗りつぶし</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Drag a filled rectangle of blocks, or from a ring an arc of slots.</source>
        <translation>ドラッグで長方形をブロックで埋めます。リング上からは弧を埋めます。</translation>
    </message>
    <message>
        <source>Place Blocks</source>
        <translation>ブロックの配置</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Click to place a block, drag for a row or column. Ctrl switches snapping.</source>
        <translation>クリックで 1 個、ドラッグで 1 列に配置します。Ctrl でスナップを切り替えます。</translation>
    </message>
    <message>
        <source>Flood Fill</source>
        <translation>塗り</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗り</translation>
    </message>
    <message>
        <source>Click to fill joined bricks of one kind, a run of slots, or an empty space.</source>
        <translation>つながった同じ種類のレンガやスロット、空いた場所をクリックで塗りつぶします。</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>サイズ変更</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Add Ring</source>
        <translation>リングの追加</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>リング</translation>
    </message>
    <message>
        <source>Drag from the centre outwards to make a ring. O adds another outside it; [ and ] change its count.</source>
        <translation>中心から外へドラッグして作ります。O で外側に追加、[ と ] でスロット数を変更します。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>ペイント</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Paint Drops</source>
        <translation>ドロップのペイント</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>Paint slots, blocks and free cells. Shift+click draws a line; a right click picks up a kind.</source>
        <translation>スロット、ブロック、空きセルを塗ります。Shift+クリックで直線、右クリックで種類を取得。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Remove blocks and empty ring slots. Shift+click erases a line.</source>
        <translation>ブロックを消し、スロットを空にします。Shift+クリックで直線状に消します。</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>ドロップ</translation>
    </message>
    <message>
        <source>Change Motion</source>
        <translation>動きの変更</translation>
    </message>
    <message>
        <source>Draw Path</source>
        <translation>経路を描く</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>動き</translation>
    </message>
    <message>
        <source>Change Curve</source>
        <translation>曲線の変更</translation>
    </message>
    <message>
        <source>Add Curve</source>
        <translation>曲線の追加</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Drag from end to end, or from a centre outwards; then drag the handles. Shift+click extends a Bézier curve.</source>
        <translation>端から端へ、または中心から外へドラッグし、ハンドルで整えます。Shift+クリックでベジェ曲線を延長します。</translation>
    </message>
    <message>
        <source>Drag bricks to where they should slide; Shift+click adds a point.</source>
        <translation>レンガをスライド先までドラッグします。Shift+クリックで点を追加します。</translation>
    </message>
    <message>
        <source>Move Corner</source>
        <translation>頂点の移動</translation>
    </message>
    <message>
        <source>Click or drag a frame to select; Shift adds, and another click reaches what lies under. Drag to move.</source>
        <translation>クリックか枠のドラッグで選択します。Shift で追加、もう一度クリックすると下のものを選べます。ドラッグで移動します。</translation>
    </message>
    <message>
        <source>Give bricks the chosen item. A right click picks up a brick&apos;s.</source>
        <translation>選んだアイテムをレンガに持たせます。右クリックでレンガのアイテムを取得します。</translation>
    </message>
    <message>
        <source>Write Text</source>
        <translation>文字の配置</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Type the text above. Click to lay it in bricks, or drag a frame for it to fill.</source>
        <translation>上の欄に文字を入力します。クリックでレンガとして配置し、ドラッグで大きさを決められます。</translation>
    </message>
    <message>
        <source>Place Stamp</source>
        <translation>スタンプの配置</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>スタンプ</translation>
    </message>
    <message>
        <source>Click to place the stamp. X and Y flip it, Z turns it, and Esc puts it down.</source>
        <translation>クリックでスタンプを置きます。X と Y で反転、Z で回転、Esc で終了します。</translation>
    </message>
    <message>
        <source>Change Links</source>
        <translation>リンクの変更</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Drag from the bricks that must be cleared to those that then vanish or arrive. A click on an arrow removes it.</source>
        <translation>先にクリアするレンガから、その後に消える（現れる）レンガへドラッグします。矢印をクリックすると解除します。</translation>
    </message>
    <message>
        <source>Drag from any point to see the ball&apos;s path, and F4 plays it. It stays while you edit; a click or Esc clears it.</source>
        <translation>ドラッグでボールの軌道を表示し、F4 でそこからプレイします。編集中も残り、クリックか Esc で消えます。</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>Your name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>ハイスコア</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作: %1</translation>
    </message>
    <message>
        <source>%1 levels</source>
        <translation>全%1レベル</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>%1  ·  Score %2  ·  Lives %3</source>
        <translation>%1  ·  スコア %2  ·  ライフ %3</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>はじめから</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>This browser does not let the page keep scores and progress.</source>
        <translation>このブラウザーでは、スコアと進行状況を保存できません。</translation>
    </message>
    <message>
        <source>%1, cleared</source>
        <translation>%1(クリア済み)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>As the browser</source>
        <translation>ブラウザーに合わせる</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Flat view</source>
        <translation>平面表示</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>動きを減らす</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面表示</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Made with Ringbrick. Notices</source>
        <translation>Ringbrickで作成。ライセンス表記</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>The game cannot start. It needs a browser from 2023 or later, with WebAssembly. (%1)</source>
        <translation>ゲームを開始できません。WebAssemblyに対応した2023年以降のブラウザーが必要です。(%1)</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>レンガ</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>ライフ</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Drag anywhere to steer  ·  Tap to launch</source>
        <translation>どこでもドラッグで操作  ·  タップで発射</translation>
    </message>
    <message>
        <source>The stick steers  ·  A launches  ·  Start pauses</source>
        <translation>スティックで操作  ·  Aで発射  ·  Startで一時停止</translation>
    </message>
    <message>
        <source>Space or a click launches  ·  Mouse or arrow keys steer  ·  P pauses</source>
        <translation>スペースかクリックで発射  ·  マウスか矢印キーで操作  ·  P で一時停止</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>レベル %1 / %2</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>リプレイの保存</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation>レベルクリア</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>次のレベル</translation>
    </message>
    <message>
        <source>Pack cleared</source>
        <translation>パッククリア</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>The browser has taken the graphics away. The game goes on when they are back.</source>
        <translation>ブラウザーが描画を停止しました。復帰するとゲームを続けられます。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>This game needs WebGL 2</source>
        <translation>このゲームにはWebGL 2が必要です</translation>
    </message>
    <message>
        <source>This browser does not offer it. Switch on hardware acceleration in its settings, or try another browser.</source>
        <translation>このブラウザーでは使えません。設定でハードウェアアクセラレーションを有効にするか、別のブラウザーをお試しください。</translation>
    </message>
    <message>
        <source>The game cannot be drawn</source>
        <translation>ゲームを描画できません</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル %1</translation>
    </message>
    <message>
        <source>This browser cannot show these pictures, so the game goes on without them: %1</source>
        <translation>このブラウザーでは次の画像を表示できないため、画像なしで続けます：%1</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>ゴール：%1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>残り %1</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>コンボ ×%1</translation>
    </message>
    <message>
        <source>Cleared: %1</source>
        <translation>クリア：%1</translation>
    </message>
    <message>
        <source>Incoming: %1</source>
        <translation>出現：%1</translation>
    </message>
    <message>
        <source>Caught: %1</source>
        <translation>獲得：%1</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>ライフ追加</translation>
    </message>
    <message>
        <source>%1 in this level</source>
        <translation>このレベルで %1</translation>
    </message>
    <message>
        <source>No life lost</source>
        <translation>ノーミス</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 点</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>最大コンボ</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Lives left</source>
        <translation>残りライフ</translation>
    </message>
</context>
<context>
    <name>Wins</name>
    <message>
        <source>Watch a Bot Wi&amp;n</source>
        <translation>ボットのクリアを見る(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+F6</source>
        <translation>Ctrl+F6</translation>
    </message>
    <message>
        <source>A bot has won this level.</source>
        <translation>ボットがこのレベルをクリアしました。</translation>
    </message>
    <message>
        <source>No bot has won this level, except by missing the ball.</source>
        <translation>ボールを受け損ねた場合を除き、どのボットもこのレベルをクリアできませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>No bot has won this level in %Ln game(s).</source>
        <translation>
            <numerusform>%Ln 回のプレイで、どのボットもこのレベルをクリアできませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>The bots are still trying to win this level.</source>
        <translation>ボットがこのレベルに挑戦中です。</translation>
    </message>
    <message>
        <source>Preparing the replay…</source>
        <translation>リプレイを準備しています…</translation>
    </message>
</context>
<context>
    <name>ringbrick::AdviceList</name>
    <message>
        <source>On the canvas</source>
        <translation>キャンバスに表示</translation>
    </message>
    <message>
        <source>Points at what each piece of advice is about.</source>
        <translation>各アドバイスの対象をキャンバス上で示します。</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>アドバイス</translation>
    </message>
    <message>
        <source>Nothing stands out in these games.</source>
        <translation>これらのゲームに目立つ点はありません。</translation>
    </message>
    <message>
        <source>Watch a game in which it happens</source>
        <translation>これが起きたゲームを再生</translation>
    </message>
    <message>
        <source>%1% of the lives are lost straight off this brick: move it further from the paddle.</source>
        <translation>ミスの %1% は、このレンガで跳ね返った直後に起きています。パドルから遠ざけてみてください。</translation>
    </message>
    <message>
        <source>%1% of the lives are lost straight off these bricks: move them further from the paddle.</source>
        <translation>ミスの %1% は、これらのレンガで跳ね返った直後に起きています。パドルから遠ざけてみてください。</translation>
    </message>
    <message>
        <source>%1: give it fewer hits, move it, or make it optional.</source>
        <translation>%1。耐久力を下げるか、動かすか、「任意」にしてみてください。</translation>
    </message>
    <message>
        <source>%1: open a way to it, move it, or make it optional.</source>
        <translation>%1。通り道を開けるか、動かすか、「任意」にしてみてください。</translation>
    </message>
    <message>
        <source>The last brick takes %1% of the time (%2)</source>
        <translation>最後のレンガに時間の %1%（%2）がかかっています</translation>
    </message>
    <message>
        <source>%1: give them fewer hits, move them, or make them optional.</source>
        <translation>%1。耐久力を下げるか、動かすか、「任意」にしてみてください。</translation>
    </message>
    <message>
        <source>%1: open a way to them, move them, or make them optional.</source>
        <translation>%1。通り道を開けるか、動かすか、「任意」にしてみてください。</translation>
    </message>
    <message>
        <source>The last %3 bricks take %1% of the time (%2)</source>
        <translation>最後の %3 個のレンガに時間の %1%（%2）がかかっています</translation>
    </message>
    <message>
        <source>%1% of the lives are lost at this place</source>
        <translation>ミスの %1% がこの場所で起きています</translation>
    </message>
    <message>
        <source>%1% of the lives are lost at these two places</source>
        <translation>ミスの %1% がこの 2 か所で起きています</translation>
    </message>
    <message>
        <source>%1: try a wider paddle, a slower ball, or a wall to guard it.</source>
        <translation>%1。パドルを広げるか、ボールを遅くするか、壁で守ってみてください。</translation>
    </message>
    <message>
        <source>%1, often off the marked brick: move or turn it.</source>
        <translation>%1。多くは印のレンガからの跳ね返りです。位置か向きを変えてみてください。</translation>
    </message>
    <message>
        <source>%1, often off the marked bricks: move or turn them.</source>
        <translation>%1。多くは印のレンガからの跳ね返りです。位置か向きを変えてみてください。</translation>
    </message>
    <message>
        <source>In %1% of the games nothing breaks for the first %2 or so</source>
        <translation>%1% のゲームで、最初の約 %2 の間、何も壊れません</translation>
    </message>
    <message>
        <source>In %1% of the games nothing breaks for about %2, from around %3</source>
        <translation>%1% のゲームで、%3 ごろから約 %2 の間、何も壊れません</translation>
    </message>
    <message>
        <source>%1: put bricks in the shaded area, where the ball then is.</source>
        <translation>%1。その間ボールがいる色付きの範囲に、レンガを置いてみてください。</translation>
    </message>
    <message>
        <source>%1, while the ball is in the shaded area: open up the marked walls.</source>
        <translation>%1。その間ボールは色付きの範囲にいます。印の壁に隙間を作ってみてください。</translation>
    </message>
    <message>
        <source>%1 from here is caught in under 1% of its drops</source>
        <translation>ここから落ちる%1の取得率は 1% 未満です</translation>
    </message>
    <message>
        <source>%1 from here is caught in only %2% of its drops</source>
        <translation>ここから落ちる%1の取得率はわずか %2% です</translation>
    </message>
    <message>
        <source>%1, since the level ends first: give it to a brick that falls earlier.</source>
        <translation>%1。先にレベルが終わるためです。早く壊れるレンガに持たせてみてください。</translation>
    </message>
    <message>
        <source>%1: give it to a brick that leaves more time to fetch it.</source>
        <translation>%1。取りに行く余裕のあるレンガに持たせてみてください。</translation>
    </message>
</context>
<context>
    <name>ringbrick::ArcadeWindow</name>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>全画面表示(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>The pack cannot be opened.</source>
        <translation>パックを開けません。</translation>
    </message>
    <message>
        <source>Space or a click shows the high scores</source>
        <translation>スペースかクリックでハイスコアを表示</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>レベル %1 / %2</translation>
    </message>
    <message>
        <source>Pack cleared</source>
        <translation>パッククリア</translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation>レベルクリア</translation>
    </message>
    <message>
        <source>Space or a click starts the next level</source>
        <translation>スペースかクリックで次のレベルへ</translation>
    </message>
    <message>
        <source>P, Space or a click resumes  ·  Esc leaves for the levels</source>
        <translation>P、スペース、クリックで再開  ·  Esc でレベル選択へ</translation>
    </message>
</context>
<context>
    <name>ringbrick::BotFigures</name>
    <message>
        <source>Clear times</source>
        <translation>クリア時間</translation>
    </message>
    <message>
        <source>Heat map on the canvas</source>
        <translation>ヒートマップを表示</translation>
    </message>
    <message>
        <source>Shows when each brick falls, and marks the last ones standing.</source>
        <translation>各レンガが壊れる時間を示し、最後まで残るものに印を付けます。</translation>
    </message>
    <message>
        <source>Watch a game</source>
        <translation>ゲームを観る</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>A game won in the median time.</source>
        <translation>中央値の時間でクリアしたゲームです。</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>最長</translation>
    </message>
    <message>
        <source>The slowest game won.</source>
        <translation>クリアに最も時間がかかったゲームです。</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>A game that was lost, or got stuck.</source>
        <translation>ゲームオーバーか手詰まりになったゲームです。</translation>
    </message>
    <message>
        <source>Never cleared</source>
        <translation>クリアなし</translation>
    </message>
    <message numerus="yes">
        <source>%1 to %2: %Ln game(s)</source>
        <translation>
            <numerusform>%1～%2: %Ln ゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>Nine in ten of the games won ended within this time.</source>
        <translation>クリアしたゲームの 9 割が、この時間内に終わりました。</translation>
    </message>
    <message>
        <source>90% in %1</source>
        <translation>90% が %1 以内</translation>
    </message>
</context>
<context>
    <name>ringbrick::BotsPanel</name>
    <message>
        <source>These are bots&apos; figures, not people&apos;s.</source>
        <translation>人ではなくボットの成績です。</translation>
    </message>
    <message>
        <source>The bot&apos;s skill</source>
        <translation>ボットの腕前</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>The bot plays this level %1 times.</source>
        <translation>ボットがこのレベルを %1 回プレイします。</translation>
    </message>
    <message>
        <source>Run Pack</source>
        <translation>全レベル</translation>
    </message>
    <message>
        <source>The bot plays every level %1 times.</source>
        <translation>ボットがすべてのレベルを %1 回ずつプレイします。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Stale: the level has changed.</source>
        <translation>古い結果: レベルが変更されました。</translation>
    </message>
    <message>
        <source>A bot plays %1 games, and shows how hard the level is and which bricks make it drag.</source>
        <translation>ボットが %1 回プレイして、レベルの難しさと、長引く原因のレンガを示します。</translation>
    </message>
    <message>
        <source>%1 (%2 bot)</source>
        <translation>%1（%2ボット）</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Runs the bot again by itself after each change to the level.</source>
        <translation>レベルを変更するたびに、ボットを自動で再実行します。</translation>
    </message>
    <message>
        <source>Replays added: %L1.</source>
        <translation>リプレイを %L1 件追加しました。</translation>
    </message>
    <message>
        <source>Replays added: %L1. Not added: %L2; the Bots dock says why.</source>
        <translation>リプレイを %L1 件追加しました。%L2 件は追加していません。理由はボットのドックにあります。</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln game(s)</source>
        <translation>
            <numerusform>%1、%Ln ゲーム</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringbrick::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation>レベルのキャンバス</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微調整</translation>
    </message>
</context>
<context>
    <name>ringbrick::Chooser</name>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>はじめから</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Starter pack</source>
        <translation>スターターパック</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Pack</source>
        <translation>パックを開く</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln レベル</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1  作者: %2</translation>
    </message>
    <message>
        <source>%1: %2
Score %3  ·  Lives %4</source>
        <translation>%1: %2
スコア %3  ·  ライフ %4</translation>
    </message>
    <message>
        <source>Wonder pack</source>
        <translation>ワンダーパック</translation>
    </message>
</context>
<context>
    <name>ringbrick::CollisionLab</name>
    <message>
        <source>Naive looks for an overlap once a frame. A fast ball is on one side of the wall in one frame, and on the other in the next.</source>
        <translation>「単純」は 1 フレームに 1 回だけ重なりを調べます。速いボールは、あるフレームでは壁の手前、次のフレームでは壁の向こうにいます。</translation>
    </message>
    <message>
        <source>Stepped cuts each frame into steps shorter than the ball&apos;s radius. It finds the wall, at a cost that grows with the speed.</source>
        <translation>「ステップ」は各フレームをボールの半径より短く刻みます。壁は見つかりますが、速いほど計算が増えます。</translation>
    </message>
    <message>
        <source>Exact works out when the ball will first touch the wall, once for the whole flight. The speed makes no difference.</source>
        <translation>「厳密」はボールが最初に壁に触れる時刻を、飛行ごとに 1 回だけ計算します。速さには左右されません。</translation>
    </message>
    <message>
        <source>Collision Lab</source>
        <translation>衝突判定ラボ</translation>
    </message>
    <message>
        <source>Each circle is a position that was tested.</source>
        <translation>円は判定した位置です。</translation>
    </message>
    <message>
        <source>&amp;Naive</source>
        <translation>単純(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Stepped</source>
        <translation>ステップ(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Exact</source>
        <translation>厳密(&amp;E)</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>速さ(&amp;P)</translation>
    </message>
    <message>
        <source>%L1 u/s</source>
        <translation>%L1 u/s</translation>
    </message>
    <message>
        <source>Passed through: %L1 of %L2</source>
        <translation>すり抜け: %L2 回中 %L1 回</translation>
    </message>
</context>
<context>
    <name>ringbrick::DifficultyCurve</name>
    <message>
        <source>Difficulty curve</source>
        <translation>難易度曲線</translation>
    </message>
    <message>
        <source>Left and Right choose a level. Up and Down set how often it should be cleared, and Enter tunes it.</source>
        <translation>左右キーでレベルを選び、上下キーで目標のクリア率を決め、Enter で調整します。</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>● Cleared; drag a point to tune</source>
        <translation>● クリア率 (点をドラッグして調整)</translation>
    </message>
    <message>
        <source>▮ Lives a win costs</source>
        <translation>▮ 1 勝に要するライフ</translation>
    </message>
    <message>
        <source>%L1% cleared</source>
        <translation>クリア率 %L1%</translation>
    </message>
    <message>
        <source>No level is measured yet</source>
        <translation>まだ測定したレベルがありません</translation>
    </message>
</context>
<context>
    <name>ringbrick::DifficultyPanel</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>測定</translation>
    </message>
    <message>
        <source>The bot plays each level that has no figures yet, or has changed.</source>
        <translation>未測定のレベルと変更されたレベルをボットがプレイします。</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>Puts the levels in order of difficulty, the easiest first.</source>
        <translation>レベルを易しい順に並べます。</translation>
    </message>
    <message>
        <source>Tune Level to</source>
        <translation>レベルを調整</translation>
    </message>
    <message>
        <source>Changes this level&apos;s numbers until the bot clears it that often.</source>
        <translation>ボットのクリア率がこの値になるよう、このレベルの数値を変えます。</translation>
    </message>
    <message>
        <source>How often this level should be cleared</source>
        <translation>このレベルの目標クリア率</translation>
    </message>
    <message>
        <source>Tune Pack to</source>
        <translation>パックを調整</translation>
    </message>
    <message>
        <source>Tunes every level, evenly from the first rate to the last.</source>
        <translation>最初の値から最後の値まで均等に変わるよう、すべてのレベルを調整します。</translation>
    </message>
    <message>
        <source>How often the first level should be cleared</source>
        <translation>最初のレベルの目標クリア率</translation>
    </message>
    <message>
        <source>How often the last level should be cleared</source>
        <translation>最後のレベルの目標クリア率</translation>
    </message>
    <message>
        <source>May Change</source>
        <translation>変更してよい項目</translation>
    </message>
    <message>
        <source>What tuning may change. It never changes the bricks.</source>
        <translation>調整で変更してよい項目です。ブロックは変更しません。</translation>
    </message>
    <message>
        <source>Sort by Difficulty</source>
        <translation>難易度順に並べ替え</translation>
    </message>
    <message>
        <source>%L1% cleared</source>
        <translation>クリア率 %L1%</translation>
    </message>
    <message>
        <source>A win costs %L1 lives (%L2–%L3)</source>
        <translation>1 勝に要するライフ: %L1 (%L2–%L3)</translation>
    </message>
    <message>
        <source>Never won, even with endless lives</source>
        <translation>ライフが無限でもクリアできませんでした</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>調整中</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>測定中</translation>
    </message>
    <message numerus="yes">
        <source>Measure %Ln level(s) to see the chance of a whole run.</source>
        <translation>
            <numerusform>あと %Ln レベルを測定すると、通しでクリアできる確率がわかります。</numerusform>
        </translation>
    </message>
    <message>
        <source>under %L1%</source>
        <translation>%L1% 未満</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>The levels were not sorted, as some have no figures for their present state.</source>
        <translation>現在の状態で測定されていないレベルがあるため、並べ替えませんでした。</translation>
    </message>
    <message>
        <source>The levels are in order of difficulty already.</source>
        <translation>レベルはすでに難易度順です。</translation>
    </message>
    <message>
        <source>Waiting for your edit to end</source>
        <translation>編集が終わるのを待っています</translation>
    </message>
    <message>
        <source>Close List</source>
        <translation>一覧を閉じる</translation>
    </message>
    <message numerus="yes">
        <source>A whole run with %Ln life(s): %1 cleared.</source>
        <translation>
            <numerusform>ライフ %Ln での通しのクリア率は %1 です。</numerusform>
        </translation>
    </message>
    <message>
        <source>A typical run ends in level %L1.</source>
        <translation>典型的にはレベル %L1 で終わります。</translation>
    </message>
</context>
<context>
    <name>ringbrick::Document</name>
    <message>
        <source>Rect level</source>
        <translation>長方形レベル</translation>
    </message>
    <message>
        <source>Round level</source>
        <translation>円形レベル</translation>
    </message>
    <message>
        <source>That was taken back: %1.</source>
        <translation>操作を取り消しました: %1。</translation>
    </message>
</context>
<context>
    <name>ringbrick::DropBox</name>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
</context>
<context>
    <name>ringbrick::Exporter</name>
    <message>
        <source>%1, unit scale with y up</source>
        <translation>%1、単位スケール・Y 軸上向き</translation>
    </message>
    <message>
        <source>level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Export Level</source>
        <translation>レベルのエクスポート</translation>
    </message>
    <message>
        <source>%1: a file per level</source>
        <translation>%1: レベルごとに 1 ファイル</translation>
    </message>
    <message>
        <source>%1: one file</source>
        <translation>%1: 1 ファイル</translation>
    </message>
    <message>
        <source>Export All Levels</source>
        <translation>全レベルのエクスポート</translation>
    </message>
    <message>
        <source>Format:</source>
        <translation>形式:</translation>
    </message>
    <message>
        <source>Export All Levels to Folder</source>
        <translation>全レベルをフォルダーにエクスポート</translation>
    </message>
    <message>
        <source>Replace the files?</source>
        <translation>ファイルを置き換えますか？</translation>
    </message>
    <message>
        <source>The folder already has %1 of the %2 files.</source>
        <translation>%2 個のファイルのうち %1 個がすでにフォルダーにあります。</translation>
    </message>
    <message>
        <source>This format cannot hold every brick as it is. Export anyway?</source>
        <translation>この形式では、すべてのレンガをそのまま保存できません。エクスポートしますか？</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポート中…</translation>
    </message>
    <message>
        <source>The export is written. Not all carries over as it is:</source>
        <translation>エクスポートしました。次の点はそのまま引き継がれていません:</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>エクスポートに失敗しました。</translation>
    </message>
    <message>
        <source>Export as Web Page</source>
        <translation>Webページとしてエクスポート</translation>
    </message>
    <message>
        <source>Export as JavaScript Library to Folder</source>
        <translation>JavaScriptライブラリとしてフォルダーにエクスポート</translation>
    </message>
    <message>
        <source>No browser could be started. The page is %1</source>
        <translation>ブラウザーを起動できませんでした。ページは %1 にあります</translation>
    </message>
    <message>
        <source>The pack cannot be played in a browser.</source>
        <translation>パックをブラウザーでプレイできません。</translation>
    </message>
    <message>
        <source>Export into Game&apos;s File</source>
        <translation>ゲームのファイルへエクスポート</translation>
    </message>
    <message>
        <source>Write the levels into %1?</source>
        <translation>レベルを %1 に書き込みますか?</translation>
    </message>
    <message>
        <source>Another program has changed that file. Its levels will be replaced by these, and the rest of it stays as it is now.</source>
        <translation>このファイルは別のプログラムで変更されています。中のレベルは現在のものに置き換えられ、それ以外は今のまま残ります。</translation>
    </message>
    <message>
        <source>Its levels will be replaced by these, and the rest of it stays as it is. Export Again will then write there without asking.</source>
        <translation>中のレベルは現在のものに置き換えられ、それ以外はそのまま残ります。以後「もう一度エクスポート」は確認なしでここに書き込みます。</translation>
    </message>
    <message>
        <source>&amp;Write</source>
        <translation>書き込む(&amp;W)</translation>
    </message>
    <message>
        <source>%1 was changed meanwhile. Export again.</source>
        <translation>その間に %1 が変更されました。もう一度エクスポートしてください。</translation>
    </message>
    <message>
        <source>The levels are written. Please note:</source>
        <translation>レベルを書き込みました。次の点に注意してください:</translation>
    </message>
    <message>
        <source>The export is written, but players may get stuck in it:</source>
        <translation>エクスポートしましたが、プレイヤーが先へ進めなくなるおそれがあります:</translation>
    </message>
    <message>
        <source>Bots are trying to win the levels…</source>
        <translation>ボットがレベルに挑戦しています…</translation>
    </message>
    <message>
        <source>No bot has won level %1.</source>
        <translation>レベル %1 は、どのボットもクリアしていません。</translation>
    </message>
    <message>
        <source>No bot has won level %1, “%2”.</source>
        <translation>レベル %1「%2」は、どのボットもクリアしていません。</translation>
    </message>
    <message numerus="yes">
        <source>The bots have yet to try %Ln level(s).</source>
        <translation>
            <numerusform>ボットがまだ試していないレベルが %Ln 個あります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The page has %Ln level(s) that no bot has won.</source>
        <translation>
            <numerusform>このページには、どのボットもクリアしていないレベルが %Ln 個あります。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringbrick::FigureTable</name>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Never won</source>
        <translation>クリアなし</translation>
    </message>
    <message>
        <source>%L1 a game</source>
        <translation>平均 %L1 回</translation>
    </message>
    <message>
        <source>Never cleared</source>
        <translation>クリアなし</translation>
    </message>
    <message>
        <source>%1, and %L2 out of time</source>
        <translation>%1（時間切れ %L2）</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>クリア率</translation>
    </message>
    <message>
        <source>The share of games won, and the range that holds the bot&apos;s true rate 95 times in 100.</source>
        <translation>クリアしたゲームの割合と、ボットの真のクリア率が 95% の確からしさで入る範囲です。</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>The lives that a win costs when there is no end to them, and its likely range. The level&apos;s own lives do not change it.</source>
        <translation>ライフが無限のとき 1 勝に要するライフと、その推定範囲です。レベルのライフ数には左右されません。</translation>
    </message>
    <message>
        <source>Balls lost</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Those that cost a life.</source>
        <translation>ライフが減ったミスの回数です。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>The median time of the games won.</source>
        <translation>クリアしたゲームの時間の中央値です。</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>手詰まり</translation>
    </message>
    <message>
        <source>Games in which no brick was damaged for five minutes.</source>
        <translation>5 分間どのレンガにもダメージがなかったゲームです。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>▲▼ a real change, ≈ may be chance</source>
        <translation>▲▼ 確かな変化、≈ 偶然の範囲</translation>
    </message>
    <message>
        <source>Lower, by more than chance</source>
        <translation>偶然の範囲を超えて減りました</translation>
    </message>
    <message>
        <source>No more change than chance</source>
        <translation>変化は偶然の範囲内です</translation>
    </message>
    <message>
        <source>Higher, by more than chance</source>
        <translation>偶然の範囲を超えて増えました</translation>
    </message>
    <message>
        <source>%L1% (%L2–%L3)</source>
        <translation>%L1% (%L2–%L3)</translation>
    </message>
</context>
<context>
    <name>ringbrick::Form</name>
    <message>
        <source>Drop Table</source>
        <translation>ドロップ表</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1の変更</translation>
    </message>
    <message>
        <source>In italics it follows the arena. Empty the field to go back to that.</source>
        <translation>斜体の値はアリーナに合わせて変わります。空欄にするとその状態に戻ります。</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Change Custom Properties</source>
        <translation>カスタムプロパティの変更</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Edit %L1…</source>
        <translation>%L1 個を編集…</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>Change Drop Table</source>
        <translation>ドロップ表の変更</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message numerus="yes">
        <source>%Ln block(s)</source>
        <translation>
            <numerusform>ブロック %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>リング</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ring(s)</source>
        <translation>
            <numerusform>リング %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Point %L1 of %L2</source>
        <translation>点 %L1 / %L2</translation>
    </message>
    <message>
        <source>Every point</source>
        <translation>すべての点</translation>
    </message>
    <message>
        <source>Group, locked or hidden</source>
        <translation>グループ（ロック中または非表示）</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多角形</translation>
    </message>
    <message>
        <source>An item of weight 2 drops twice as often as one of weight 1.
Weights that add up to 100 are percentages.</source>
        <translation>重み 2 のアイテムは、重み 1 のアイテムの 2 倍の頻度で出ます。
重みの合計が 100 なら、そのままパーセントになります。</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Its share of all random drops.</source>
        <translation>ランダムなドロップ全体に占める割合です。</translation>
    </message>
    <message>
        <source>As the pack</source>
        <translation>パックと同じ</translation>
    </message>
    <message>
        <source>As the level</source>
        <translation>レベルと同じ</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>ringbrick::FriendsList</name>
    <message>
        <source>Friends&apos; games</source>
        <translation>友だちのゲーム</translation>
    </message>
    <message>
        <source>Add replays</source>
        <translation>リプレイを追加</translation>
    </message>
    <message>
        <source>Remove all of this level</source>
        <translation>このレベルのものをすべて一覧から外す</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Files to check: %L1</source>
        <translation>確認中のファイル: %L1</translation>
    </message>
    <message>
        <source>Other files not added: %L1</source>
        <translation>ほかに追加されなかったファイル: %L1</translation>
    </message>
    <message>
        <source>Won %L1 of %L2; %L3 balls lost a game</source>
        <translation>%L2 回中 %L1 回クリア、ミスは平均 %L3 回</translation>
    </message>
    <message>
        <source>Games of other levels: %L1</source>
        <translation>ほかのレベルのゲーム: %L1</translation>
    </message>
    <message>
        <source>Drop the replays that friends save from the web page on this window.</source>
        <translation>友だちが Web ページで保存したリプレイを、このウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Stopped at %1, balls lost: %L2</source>
        <translation>%1 で中断、ミス %L2 回</translation>
    </message>
    <message>
        <source>Won in %1, balls lost: %L2</source>
        <translation>%1 でクリア、ミス %L2 回</translation>
    </message>
    <message>
        <source>Lost at %1, balls lost: %L2</source>
        <translation>%1 でゲームオーバー、ミス %L2 回</translation>
    </message>
    <message>
        <source>With endless lives</source>
        <translation>ライフ無限でプレイ</translation>
    </message>
    <message>
        <source>Of an earlier version</source>
        <translation>以前の版でのプレイ</translation>
    </message>
    <message>
        <source>Lives at the start: %L1. Score: %L2.</source>
        <translation>開始時のライフ: %L1。スコア: %L2。</translation>
    </message>
    <message>
        <source>Watch this game</source>
        <translation>このゲームを再生</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>一覧から外す</translation>
    </message>
</context>
<context>
    <name>ringbrick::FriendsReplays</name>
    <message>
        <source>%1 does not end as it claims to, so it has been altered or damaged.</source>
        <translation>%1 は記録どおりの結果になりません。書き換えられたか、壊れています。</translation>
    </message>
    <message>
        <source>%1 was recorded under other rules, and does not play the same here.</source>
        <translation>%1 は別のルールで記録されたため、ここでは同じ展開になりません。</translation>
    </message>
    <message>
        <source>Not a readable replay: %1</source>
        <translation>リプレイとして読み込めません: %1</translation>
    </message>
    <message>
        <source>%1 is here already, as %2.</source>
        <translation>%1 は、すでに%2として追加されています。</translation>
    </message>
    <message>
        <source>%1 is of a level that is not in this pack.</source>
        <translation>%1 は、このパックにないレベルのものです。</translation>
    </message>
    <message>
        <source>%1 is of %2, a level that is not in this pack.</source>
        <translation>%1 は、このパックにないレベル%2のものです。</translation>
    </message>
</context>
<context>
    <name>ringbrick::GameView</name>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
</context>
<context>
    <name>ringbrick::Hud</name>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>レンガ</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>ライフ</translation>
    </message>
    <message>
        <source>Goal: %1  ·</source>
        <translation>ゴール：%1  ·</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>残り %1</translation>
    </message>
</context>
<context>
    <name>ringbrick::ItemDialog</name>
    <message>
        <source>&amp;Until a life is lost</source>
        <translation>ライフを失うまで(&amp;U)</translation>
    </message>
    <message>
        <source>Item Colour</source>
        <translation>アイテムの色</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Effect</source>
        <translation>効果(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>時間(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>色(&amp;C)</translation>
    </message>
    <message>
        <source>The effect&apos;s icon</source>
        <translation>効果のアイコン</translation>
    </message>
    <message>
        <source>Up to three letters, shown on the item and on the bricks that hold it.</source>
        <translation>3 文字まで。アイテムと、それを持つレンガに表示されます。</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>マーク(&amp;M)</translation>
    </message>
    <message>
        <source>An item needs a name.</source>
        <translation>アイテムには名前が必要です。</translation>
    </message>
    <message>
        <source>Another item has this name.</source>
        <translation>この名前はほかのアイテムが使っています。</translation>
    </message>
</context>
<context>
    <name>ringbrick::ItemStrip</name>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>コンボ ×%L1</translation>
    </message>
</context>
<context>
    <name>ringbrick::ItemsPanel</name>
    <message>
        <source>%1: %L2</source>
        <translation>%1：%L2</translation>
    </message>
    <message>
        <source>For %L1 s</source>
        <translation>%L1 秒間</translation>
    </message>
    <message>
        <source>Until a life is lost</source>
        <translation>ライフを失うまで</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>アイテム</translation>
    </message>
</context>
<context>
    <name>ringbrick::KindDialog</name>
    <message>
        <source>Brick Colour</source>
        <translation>レンガの色</translation>
    </message>
    <message>
        <source>Brick Kind</source>
        <translation>レンガの種類</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>色(&amp;C)</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>カスタムプロパティ</translation>
    </message>
    <message>
        <source>A kind needs a name.</source>
        <translation>種類には名前が必要です。</translation>
    </message>
    <message>
        <source>Another kind has this name.</source>
        <translation>この名前は別の種類で使われています。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Fills the brick, over its colour. It is stored in the pack.</source>
        <translation>レンガの色の上に表示する画像です。パックの中に保存されます。</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation>画像(&amp;P)</translation>
    </message>
</context>
<context>
    <name>ringbrick::LevelGrid</name>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>クリア済み</translation>
    </message>
</context>
<context>
    <name>ringbrick::LevelListModel</name>
    <message>
        <source>Rename Level</source>
        <translation>レベルの名前の変更</translation>
    </message>
    <message>
        <source>Click the tick to watch.</source>
        <translation>チェックマークをクリックすると再生します。</translation>
    </message>
</context>
<context>
    <name>ringbrick::LevelsPanel</name>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>レベルの追加</translation>
    </message>
    <message>
        <source>Those levels could not be read (%1)</source>
        <translation>そのレベルは読み込めませんでした (%1)</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>レベルの移動</translation>
    </message>
    <message>
        <source>Move Levels</source>
        <translation>レベルの移動</translation>
    </message>
</context>
<context>
    <name>ringbrick::MainWindow</name>
    <message>
        <source>As opened</source>
        <translation>開いた時点</translation>
    </message>
    <message>
        <source>Undo history</source>
        <translation>操作の履歴</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>レンガ</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>問題 (%1)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>配置(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>レベル(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>%1 にエクスポートしました</translation>
    </message>
    <message>
        <source>The export was cancelled. The files that were finished are kept.</source>
        <translation>エクスポートをキャンセルしました。書き終えたファイルは残っています。</translation>
    </message>
    <message>
        <source>Unsaved work is not being kept for recovery: %1</source>
        <translation>未保存の作業を復元用に保存できていません: %1</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>動き(&amp;M)</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>スタンプ</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Pl&amp;ot</source>
        <translation>展開(&amp;O)</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
</context>
<context>
    <name>ringbrick::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>マニュアル（英語）</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>マニュアル（英語）(&amp;N)</translation>
    </message>
</context>
<context>
    <name>ringbrick::NoticeBar</name>
    <message>
        <source>Cleared: %1</source>
        <translation>クリア：%1</translation>
    </message>
    <message>
        <source>Incoming: %1</source>
        <translation>出現：%1</translation>
    </message>
    <message>
        <source>Caught: %1</source>
        <translation>獲得：%1</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>ライフ追加</translation>
    </message>
</context>
<context>
    <name>ringbrick::NumberBox</name>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source> u</source>
        <translation> u</translation>
    </message>
    <message>
        <source> u/s</source>
        <translation> u/s</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/秒</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source> ×</source>
        <translation> ×</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
</context>
<context>
    <name>ringbrick::OptionsBar</name>
    <message>
        <source>Tool Options</source>
        <translation>ツールのオプション</translation>
    </message>
    <message>
        <source>No font here has these letters.</source>
        <translation>この文字を表示できるフォントがありません。</translation>
    </message>
    <message>
        <source>One kind</source>
        <translation>1 種類</translation>
    </message>
    <message>
        <source>Alternate</source>
        <translation>交互</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>市松</translation>
    </message>
    <message>
        <source>By rows</source>
        <translation>行ごと</translation>
    </message>
    <message>
        <source>Gradient across</source>
        <translation>横グラデーション</translation>
    </message>
    <message>
        <source>Gradient down</source>
        <translation>縦グラデーション</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>塗る</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Stagger Rows</source>
        <translation>行を互い違いにする</translation>
    </message>
    <message>
        <source>Fit Grid to Mirror</source>
        <translation>グリッドを対称に合わせる</translation>
    </message>
    <message>
        <source>Walls vanish, others arrive</source>
        <translation>壁は消滅、ほかは出現</translation>
    </message>
    <message>
        <source>Target vanishes</source>
        <translation>対象が消滅</translation>
    </message>
    <message>
        <source>Target arrives</source>
        <translation>対象が出現</translation>
    </message>
</context>
<context>
    <name>ringbrick::OptionsMenu</name>
    <message>
        <source>&amp;Options</source>
        <translation>オプション(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>ミュート(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Flat View</source>
        <translation>真上から表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>動きを減らす(&amp;R)</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
</context>
<context>
    <name>ringbrick::OutlinePanel</name>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
    <message>
        <source>Rename Group</source>
        <translation>グループ名の変更</translation>
    </message>
    <message>
        <source>Hidden in the editor; it still plays</source>
        <translation>エディターでは非表示（プレイには登場します）</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>表示中</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック中</translation>
    </message>
    <message>
        <source>Not locked</source>
        <translation>ロックなし</translation>
    </message>
    <message>
        <source>Hide or Show Group</source>
        <translation>グループの表示切り替え</translation>
    </message>
    <message>
        <source>Lock or Unlock Group</source>
        <translation>グループのロック切り替え</translation>
    </message>
    <message>
        <source>Nest Group</source>
        <translation>グループの入れ子</translation>
    </message>
    <message>
        <source>No groups yet. Select some bricks, and choose Motion &gt; Group.</source>
        <translation>グループはまだありません。レンガを選択して「動き &gt; グループ化」を選んでください。</translation>
    </message>
</context>
<context>
    <name>ringbrick::PackFile</name>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>%1 is open, but parts of it were not understood. Saving will leave them out.</source>
        <translation>%1 を開きましたが、解釈できない部分がありました。保存するとその部分は失われます。</translation>
    </message>
    <message>
        <source>%1 is imported. Not all of it carries over as it was:</source>
        <translation>%1 をインポートしました。次の点はそのまま引き継がれていません:</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>ファイルを開けませんでした。</translation>
    </message>
    <message>
        <source>%1 was changed by another program. Save over it?</source>
        <translation>%1 は別のプログラムによって変更されています。上書きしますか？</translation>
    </message>
    <message>
        <source>Those changes will be lost.</source>
        <translation>その変更は失われます。</translation>
    </message>
    <message>
        <source>%1 was removed or broken by another program. What is open here is kept.</source>
        <translation>%1 は別のプログラムによって削除されたか壊されました。開いている内容はそのまま残ります。</translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <translation>%1 は別のプログラムによって変更されました。</translation>
    </message>
    <message>
        <source>Reloading puts it in place of your unsaved changes. If you keep them, your next save replaces the file.</source>
        <translation>再読み込みすると、未保存の変更は置き換えられます。変更を残す場合は、次の保存でファイルが上書きされます。</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>再読み込み(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>変更を残す(&amp;K)</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Reloaded %1, which was changed by another program.</source>
        <translation>別のプログラムによって変更された %1 を再読み込みしました。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Ringbrick packs (*.bricks)</source>
        <translation>Ringbrick パック (*.bricks)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 への変更を保存しますか？</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>保存しないと変更は失われます。</translation>
    </message>
    <message>
        <source>%1 has comments, which saving will leave out.</source>
        <translation>%1 にはコメントがあります。保存するとコメントは省かれます。</translation>
    </message>
    <message>
        <source>%1 has comments. Save without them?</source>
        <translation>%1 にはコメントがあります。コメントを省いて保存しますか?</translation>
    </message>
    <message>
        <source>The first is at %1. To keep them, save under another name.</source>
        <translation>最初のコメントの位置は %1 です。コメントを残すには、別の名前で保存してください。</translation>
    </message>
    <message>
        <source>That is the open pack&apos;s own file. Choose another name.</source>
        <translation>それは開いているパック自身のファイルです。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>The pack was not saved. Your work is still open.</source>
        <translation>パックは保存されませんでした。作業内容は開いたままです。</translation>
    </message>
    <message>
        <source>Import into Pack</source>
        <translation>パックにインポート</translation>
    </message>
    <message>
        <source>Levels added from %1: %2</source>
        <translation>%1 から %2 個のレベルを追加しました</translation>
    </message>
    <message>
        <source>The pack was imported from %1, which this would replace. Choose another name.</source>
        <translation>このパックは %1 からインポートされたもので、この操作はそれを置き換えてしまいます。別の名前を選んでください。</translation>
    </message>
</context>
<context>
    <name>ringbrick::PalettePanel</name>
    <message>
        <source>Brick kinds</source>
        <translation>レンガの種類</translation>
    </message>
    <message>
        <source>Indestructible</source>
        <translation>破壊不能</translation>
    </message>
    <message>
        <source>Hits: %L1, score: %L2</source>
        <translation>耐久力: %L1、スコア: %L2</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>キー: %1</translation>
    </message>
</context>
<context>
    <name>ringbrick::PictureBox</name>
    <message>
        <source>Pictures (%1)</source>
        <translation>画像 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>ファイルから…</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>画像の選択</translation>
    </message>
    <message>
        <source>The picture could not be read.</source>
        <translation>画像を読み込めませんでした。</translation>
    </message>
</context>
<context>
    <name>ringbrick::PictureDialog</name>
    <message>
        <source>A mosaic of &amp;bricks</source>
        <translation>レンガのモザイク(&amp;B)</translation>
    </message>
    <message>
        <source>Add Picture</source>
        <translation>画像の追加</translation>
    </message>
    <message>
        <source>A faint layer to &amp;trace</source>
        <translation>なぞるための薄い下絵(&amp;T)</translation>
    </message>
    <message>
        <source>It lies under this level&apos;s bricks while the pack is open, and is not saved.</source>
        <translation>パックを開いている間、このレベルのレンガの下に表示されます。保存はされません。</translation>
    </message>
    <message>
        <source>Bricks: %L1  ·  Kinds: %L2</source>
        <translation>レンガ: %L1  ·  種類: %L2</translation>
    </message>
    <message>
        <source>Too little of it is opaque to give a brick.</source>
        <translation>不透明な部分が少なすぎて、レンガになりません。</translation>
    </message>
    <message>
        <source>The level&apos;s back&amp;drop</source>
        <translation>レベルの背景画像(&amp;D)</translation>
    </message>
    <message>
        <source>Players see it. It is stored in the pack.</source>
        <translation>プレイヤーに表示されます。パックの中に保存されます。</translation>
    </message>
</context>
<context>
    <name>ringbrick::PlayerWidget</name>
    <message>
        <source>Space or a click shows it again</source>
        <translation>スペースかクリックでもう一度再生</translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation>レベルクリア</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>Rewinding  ·  %1</source>
        <translation>巻き戻し中  ·  %1</translation>
    </message>
    <message>
        <source>Paused at %1  ·  P, Space or a click resumes</source>
        <translation>%1で一時停止  ·  P、スペース、クリックで再開</translation>
    </message>
    <message>
        <source>Watching  ·  %1  ·  P pauses</source>
        <translation>再生中  ·  %1  ·  P で一時停止</translation>
    </message>
    <message>
        <source>A bot is playing  ·  B hands back</source>
        <translation>ボットがプレイ中  ·  B で交代</translation>
    </message>
    <message>
        <source>Space or a click launches  ·  Mouse or arrow keys steer  ·  P pauses</source>
        <translation>スペースかクリックで発射  ·  マウスか矢印キーで操作  ·  P で一時停止</translation>
    </message>
    <message>
        <source>The game cannot be drawn</source>
        <translation>ゲームを描画できません</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>End of the replay</source>
        <translation>リプレイ終了</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作者: %1</translation>
    </message>
    <message>
        <source>%L1 in this level</source>
        <translation>このレベルで %L1</translation>
    </message>
    <message>
        <source>No life lost</source>
        <translation>ノーミス</translation>
    </message>
    <message>
        <source>%L1 points</source>
        <translation>%L1 点</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>レンガ</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>最大コンボ</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Lives left</source>
        <translation>残りライフ</translation>
    </message>
    <message>
        <source>Paused at %1  ·  A click on the game resumes</source>
        <translation>%1で一時停止  ·  ゲームをクリックで再開</translation>
    </message>
    <message>
        <source>A bot is playing</source>
        <translation>ボットがプレイ中</translation>
    </message>
</context>
<context>
    <name>ringbrick::Playtest</name>
    <message>
        <source>The level cannot be played here. Editing, saving and exporting still work.</source>
        <translation>この環境ではプレイできません。編集、保存、エクスポートは使えます。</translation>
    </message>
    <message>
        <source>%1 (nothing to break)</source>
        <translation>%1（壊せるものなし）</translation>
    </message>
    <message>
        <source>Space or a click plays again</source>
        <translation>スペースかクリックでもう一度プレイ</translation>
    </message>
    <message>
        <source>%1  ·  F5 or Esc returns to the editor</source>
        <translation>%1  ·  F5 か Esc でエディターに戻る</translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation>レベルクリア</translation>
    </message>
    <message>
        <source>Pack cleared</source>
        <translation>パッククリア</translation>
    </message>
    <message>
        <source>Space or a click starts the next level</source>
        <translation>スペースかクリックで次のレベルへ</translation>
    </message>
    <message>
        <source>The editor has gone to another level, so the playtest starts there.</source>
        <translation>別のレベルに移ったため、そのレベルでテストプレイを始めます。</translation>
    </message>
    <message>
        <source>The game goes on where it was.</source>
        <translation>ゲームを元の場面から続けます。</translation>
    </message>
    <message>
        <source>Now there is nothing to break, so the level starts again.</source>
        <translation>壊せるものがなくなったため、レベルを最初からやり直します。</translation>
    </message>
    <message>
        <source>Now there is something to break, so the level starts again.</source>
        <translation>壊せるものができたため、レベルを最初からやり直します。</translation>
    </message>
    <message>
        <source>The arena has changed, so the level starts again.</source>
        <translation>アリーナが変わったため、レベルを最初からやり直します。</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>テストプレイ中</translation>
    </message>
    <message>
        <source>Playing the pack, level %L1 of %L2</source>
        <translation>パックをプレイ中（レベル %L1 / %L2）</translation>
    </message>
    <message>
        <source>Playtest (%1)</source>
        <translation>テストプレイ中（%1）</translation>
    </message>
    <message>
        <source>%1. Properties take effect at once, and a right click selects. F5 or Esc returns to the editor.</source>
        <translation>%1。プロパティはすぐに反映され、右クリックで選択できます。F5 か Esc でエディターに戻ります。</translation>
    </message>
</context>
<context>
    <name>ringbrick::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln brick(s)</source>
        <translation>
            <numerusform>レンガ %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>問題は見つかりませんでした</translation>
    </message>
    <message>
        <source>%1, at %2&#xa0;s</source>
        <translation>%1（%2 秒の時点）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>ほか %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 waiting for %3</source>
        <translation>%1：%2 が %3 を待っています</translation>
    </message>
    <message>
        <source>%1. %2.</source>
        <translation>%1。%2。</translation>
    </message>
</context>
<context>
    <name>ringbrick::PropertyTable</name>
    <message>
        <source>Custom properties</source>
        <translation>カスタムプロパティ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Your own values, carried into exports. Quotes keep a number or true as text. Empty a row to remove it.</source>
        <translation>エクスポートに含まれる独自の値です。数値や true は、引用符で囲むとテキストになります。行を空にすると削除されます。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true か false</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>A value needs a name.</source>
        <translation>値には名前が必要です。</translation>
    </message>
    <message>
        <source>Two values have the same name.</source>
        <translation>同じ名前の値が 2 つあります。</translation>
    </message>
    <message>
        <source>Custom Properties</source>
        <translation>カスタムプロパティ</translation>
    </message>
</context>
<context>
    <name>ringbrick::Recovery</name>
    <message>
        <source>%1 cannot be written to</source>
        <translation>%1 に書き込めません</translation>
    </message>
    <message>
        <source>the pack is past the limit of 64 MiB, and too large to save as well</source>
        <translation>パックが上限の 64 MiB を超えており、保存もできません</translation>
    </message>
    <message>
        <source>An untitled pack</source>
        <translation>無題のパック</translation>
    </message>
    <message>
        <source>%1
Last changed %2</source>
        <translation>%1
最終変更: %2</translation>
    </message>
    <message>
        <source>A damaged recovery file was set aside as %1</source>
        <translation>壊れた復元ファイルを %1 に退避しました</translation>
    </message>
    <message>
        <source>Ringbrick closed with unsaved work. Restore it?</source>
        <translation>Ringbrick は未保存の作業を残して終了しました。復元しますか？</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>あとで(&amp;L)</translation>
    </message>
</context>
<context>
    <name>ringbrick::ScoreTable</name>
    <message>
        <source>High scores</source>
        <translation>ハイスコア</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>まだありません。</translation>
    </message>
    <message>
        <source>To level %1, on %2</source>
        <translation>レベル %1 まで、%2</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
</context>
<context>
    <name>ringbrick::StageBox</name>
    <message>
        <source>Shown stage</source>
        <translation>表示する段階</translation>
    </message>
    <message>
        <source>Shows the level as it stands once some groups have been cleared</source>
        <translation>グループがクリアされた後のレベルの様子を表示します</translation>
    </message>
    <message>
        <source>All stages</source>
        <translation>すべての段階</translation>
    </message>
    <message>
        <source>1: Start</source>
        <translation>1：開始時</translation>
    </message>
    <message>
        <source>%L1: After %2</source>
        <translation>%L1：%2 の後</translation>
    </message>
</context>
<context>
    <name>ringbrick::StampsPanel</name>
    <message>
        <source>Stamps</source>
        <translation>スタンプ</translation>
    </message>
    <message>
        <source>Rename Stamp…</source>
        <translation>スタンプの名前を変更…</translation>
    </message>
    <message>
        <source>Delete Stamp…</source>
        <translation>スタンプを削除…</translation>
    </message>
    <message>
        <source>Save as Stamp</source>
        <translation>スタンプとして保存</translation>
    </message>
    <message>
        <source>My stamp</source>
        <translation>マイスタンプ</translation>
    </message>
    <message>
        <source>The stamp was not saved.</source>
        <translation>スタンプは保存されませんでした。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message numerus="yes">
        <source>%Ln brick(s)</source>
        <translation>
            <numerusform>レンガ %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>Rename Stamp</source>
        <translation>スタンプの名前を変更</translation>
    </message>
    <message>
        <source>The stamp was not renamed.</source>
        <translation>スタンプの名前は変更されませんでした。</translation>
    </message>
    <message>
        <source>Delete the stamp “%1”?</source>
        <translation>スタンプ「%1」を削除しますか?</translation>
    </message>
    <message>
        <source>This cannot be undone. Bricks that were placed with it stay.</source>
        <translation>この操作は元に戻せません。このスタンプで置いたレンガは残ります。</translation>
    </message>
    <message>
        <source>The stamp was not deleted.</source>
        <translation>スタンプは削除されませんでした。</translation>
    </message>
</context>
<context>
    <name>ringbrick::StatusBar</name>
    <message numerus="yes">
        <source>%Ln brick(s)</source>
        <translation>
            <numerusform>レンガ %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>At 100% the arena just fits.</source>
        <translation>100% でアリーナがちょうど収まります。</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
</context>
<context>
    <name>ringbrick::TestBar</name>
    <message>
        <source>&amp;Restart</source>
        <translation>最初から(&amp;R)</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Starts the level again.</source>
        <translation>レベルを最初からやり直します。</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>巻き戻し</translation>
    </message>
    <message>
        <source>Hold to run the game backwards.</source>
        <translation>押している間、ゲームを巻き戻します。</translation>
    </message>
    <message>
        <source>Single S&amp;tep</source>
        <translation>コマ送り(&amp;T)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>コマ送り</translation>
    </message>
    <message>
        <source>Pauses, and plays one tick.</source>
        <translation>一時停止して 1 ティック進めます。</translation>
    </message>
    <message>
        <source>Slow &amp;Motion</source>
        <translation>スローモーション(&amp;M)</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>スロー</translation>
    </message>
    <message>
        <source>Plays at a quarter of the speed.</source>
        <translation>4 分の 1 の速さでプレイします。</translation>
    </message>
    <message>
        <source>Endless &amp;Lives</source>
        <translation>ライフ無限(&amp;L)</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>無限</translation>
    </message>
    <message>
        <source>A lost ball costs no life.</source>
        <translation>ボールを落としてもライフが減りません。</translation>
    </message>
    <message>
        <source>&amp;Collision Shapes</source>
        <translation>当たり判定を表示(&amp;C)</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Shows what the ball can hit, and the normal of each contact.</source>
        <translation>ボールが当たる形と、各接触の法線を表示します。</translation>
    </message>
    <message>
        <source>&amp;Bot Plays</source>
        <translation>ボットがプレイ(&amp;B)</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>A bot takes over the paddle.</source>
        <translation>ボットがパドルを操作します。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>ringbrick::TimeBar</name>
    <message>
        <source>Shown time</source>
        <translation>表示する時刻</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>Shows the level as it is this long into play</source>
        <translation>プレイ開始からこの時間が経ったときのレベルを表示します</translation>
    </message>
    <message>
        <source>New bricks join “%1”</source>
        <translation>新しいレンガは「%1」へ</translation>
    </message>
</context>
<context>
    <name>ringbrick::ToolBox</name>
    <message>
        <source>Change Count</source>
        <translation>スロット数の変更</translation>
    </message>
</context>
<context>
    <name>ringbrick::TracingBar</name>
    <message>
        <source>Size</source>
        <translation>大きさ</translation>
    </message>
    <message>
        <source>At 100% the picture just fits the arena.</source>
        <translation>100% で、画像がちょうどアリーナに収まります。</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>To the right of the centre, as a share of the arena&apos;s width.</source>
        <translation>中心から右への距離を、アリーナの幅に対する割合で指定します。</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Below the centre, as a share of the arena&apos;s height.</source>
        <translation>中心から下への距離を、アリーナの高さに対する割合で指定します。</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>画像を取り除く</translation>
    </message>
    <message>
        <source>How strongly the picture shows. It is not saved with the pack.</source>
        <translation>画像の濃さです。画像はパックには保存されません。</translation>
    </message>
    <message>
        <source>Opacity of the picture</source>
        <translation>画像の不透明度</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
</context>
<context>
    <name>ringbrick::TuningList</name>
    <message>
        <source>What tuning changed</source>
        <translation>調整による変更</translation>
    </message>
    <message>
        <source>%1: not tuned, as it changed meanwhile.</source>
        <translation>%1: 調整中に変更されたため、適用していません。</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>%1: %2 → %3 cleared</source>
        <translation>%1: クリア率 %2 → %3</translation>
    </message>
    <message>
        <source>%1: %2 is out of reach. The nearest is %3.</source>
        <translation>%1: %2 には届きません。最も近い結果は %3 です。</translation>
    </message>
    <message>
        <source>A run through the pack brings its own lives.</source>
        <translation>パックを通して遊ぶときは、持ち越したライフが使われます。</translation>
    </message>
    <message>
        <source>%1: near %2 already</source>
        <translation>%1: すでに約 %2 です</translation>
    </message>
    <message>
        <source>%1 of its games get stuck.</source>
        <translation>ゲームの %1 が行き詰まります。</translation>
    </message>
</context>
<context>
    <name>ringbrick::TuningRun</name>
    <message>
        <source>Tune Level</source>
        <translation>レベルを調整</translation>
    </message>
    <message>
        <source>Tune Pack</source>
        <translation>パックを調整</translation>
    </message>
</context>
<context>
    <name>ringbrick::WatchPanel</name>
    <message>
        <source>Watched game</source>
        <translation>再生中のゲーム</translation>
    </message>
    <message>
        <source>Time in the watched game</source>
        <translation>再生位置</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>再生を終了</translation>
    </message>
    <message>
        <source>A click shows it again</source>
        <translation>クリックでもう一度再生</translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation>レベルクリア</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
</context>
</TS>
