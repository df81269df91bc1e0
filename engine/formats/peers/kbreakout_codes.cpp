#include "engine/formats/peers/kbreakout.h"

namespace ringbrick::kbreakout {
namespace {

std::vector<CodeBook::Brick> brickCodes()
{
    return {
        {'1', {"red", distinctColor(0)}},
        {'2', {"blue", distinctColor(5)}},
        {'3', {"green", distinctColor(3)}},
        {'4', {"yellow", distinctColor(2)}},
        {'5', {"purple", distinctColor(6)}},
        {'6', {"orange", distinctColor(1)}},
        {'m', {"strong", {0x35, 0x62, 0x94}, 3, 150}},
        {'u',
         {.name = "unbreakable",
          .color = {0x8b, 0x93, 0xa1},
          .indestructible = true,
          .soft = true}},
        {'x',
         {.name = "exploding", .color = {0xc2, 0x41, 0x0c}, .explosive = true},
         Message::tr(
             "an exploding brick takes eight neighbours, not four, and spares unbreakable ones")},
        {'h',
         {.name = "hidden", .color = {0xc4, 0xb5, 0xfd}, .hidden = true, .optional = true},
         Message::tr("a hidden brick need not be broken even once it is found")}};
}

/// All that last do so until a life is lost.
std::vector<CodeBook::Item> giftCodes()
{
    const auto points = [](double amount, const char* mark) {
        return OwnItem{.effect = Item::Points, .amount = amount, .mark = mark};
    };
    return {{"Gift100Points", {}, points(100, "100")},
            {"Gift200Points", {}, points(200, "200")},
            {"Gift500Points", "points", {Item::Points}},
            {"Gift1000Points", {}, points(1'000, "1k")},
            {"GiftAddLife", "life", {Item::Life}},
            {"GiftSplitBall", "multiball", {Item::Multiball, 2}},
            // Scripts know it by this name, which can have only one effect.
            {"GiftAddBall",
             "multiball",
             {effectNamed("extraBall")},
             Message::tr("the gift of one more ball doubles each ball that is in play")},
            {"GiftEnlargeBar", "wide", {Item::Wide, 1.4, 0}},
            {"GiftShrinkBar", "narrow", {Item::Narrow, 1 / 1.4, 0}},
            {"GiftIncreaseSpeed", "fast", {Item::Fast, 1.3, 0}},
            {"GiftDecreaseSpeed", "slow", {Item::Slow, 1 / 1.3, 0}},
            {"GiftStickyBar", "sticky", {Item::Sticky, {}, 0}},
            {"GiftUnstoppableBall", "pierce", {Item::Pierce, {}, 0}},
            {"GiftBurningBall", "bomb", {Item::Bomb, {}, 0}},
            {"GiftLoseLife", {}, {effectNamed("loseLife")}},
            {"GiftNextLevel", {}, {effectNamed("win")}},
            {"GiftMagicEye", {}, {effectNamed("reveal")}},
            {"GiftMagicWand", {}, {effectNamed("soften")}},
            {"GiftMoreExplosion", {}, {effectNamed("kindle")}}};
}

} // namespace

const CodeBook& book()
{
    static const CodeBook codes{.format = "kbreakout",
                                .columns = 20,
                                .rows = 23, // The paddle has the 24th.
                                .settings = {.arena = {ArenaShape::Rect, 600, 375},
                                             .chosen = {.ballRadius = 5,
                                                        .ballSpeed = 250,
                                                        .paddleWidth = 60,
                                                        .paddleHeight = 10,
                                                        .gridWidth = 30,
                                                        .gridHeight = 15}},
                                .blanks = "-",
                                .bricks = brickCodes(),
                                .unknownBrick = '1',
                                .items = giftCodes(),
                                .unknownItem = OwnItem{Item::Points, 30}};
    return codes;
}

} // namespace ringbrick::kbreakout
