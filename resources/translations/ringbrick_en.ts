<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Wins</name>
    <message numerus="yes">
        <source>No bot has won this level in %Ln game(s).</source>
        <translation>
            <numerusform>No bot has won this level in %Ln game.</numerusform>
            <numerusform>No bot has won this level in %Ln games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringbrick::BotFigures</name>
    <message numerus="yes">
        <source>%1 to %2: %Ln game(s)</source>
        <translation>
            <numerusform>%1 to %2: %Ln game</numerusform>
            <numerusform>%1 to %2: %Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringbrick::BotsPanel</name>
    <message numerus="yes">
        <source>%1, %Ln game(s)</source>
        <translation>
            <numerusform>%1, %Ln game</numerusform>
            <numerusform>%1, %Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringbrick::Chooser</name>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln level</numerusform>
            <numerusform>%Ln levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringbrick::DifficultyPanel</name>
    <message numerus="yes">
        <source>Measure %Ln level(s) to see the chance of a whole run.</source>
        <translation>
            <numerusform>Measure %Ln level to see the chance of a whole run.</numerusform>
            <numerusform>Measure %Ln levels to see the chance of a whole run.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A whole run with %Ln life(s): %1 cleared.</source>
        <translation>
            <numerusform>A whole run with %Ln life: %1 cleared.</numerusform>
            <numerusform>A whole run with %Ln lives: %1 cleared.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringbrick::Exporter</name>
    <message numerus="yes">
        <source>The bots have yet to try %Ln level(s).</source>
        <translation>
            <numerusform>The bots have yet to try %Ln level.</numerusform>
            <numerusform>The bots have yet to try %Ln levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The page has %Ln level(s) that no bot has won.</source>
        <translation>
            <numerusform>The page has %Ln level that no bot has won.</numerusform>
            <numerusform>The page has %Ln levels that no bot has won.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringbrick::Form</name>
    <message numerus="yes">
        <source>%Ln block(s)</source>
        <translation>
            <numerusform>%Ln block</numerusform>
            <numerusform>%Ln blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ring(s)</source>
        <translation>
            <numerusform>%Ln ring</numerusform>
            <numerusform>%Ln rings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringbrick::ProblemsPanel</name>
    <message numerus="yes">
        <source>%Ln brick(s)</source>
        <translation>
            <numerusform>%Ln brick</numerusform>
            <numerusform>%Ln bricks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringbrick::StampsPanel</name>
    <message numerus="yes">
        <source>%Ln brick(s)</source>
        <translation>
            <numerusform>%Ln brick</numerusform>
            <numerusform>%Ln bricks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ringbrick::StatusBar</name>
    <message numerus="yes">
        <source>%Ln brick(s)</source>
        <translation>
            <numerusform>%Ln brick</numerusform>
            <numerusform>%Ln bricks</numerusform>
        </translation>
    </message>
</context>
</TS>
