<?xml version="1.0"?>
<KBreakOutLevelSet><Level Name="A"><Line Number="9">--12mux-h1111111</Line><Line><Bricks>33</Bricks></Line><Gift Type="GiftSplitBall" Count="2"/><Gift Type="GiftAddLife" Position="3,9"/></Level></KBreakOutLevelSet>
