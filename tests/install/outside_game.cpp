#include <ringbrick/analysis/bot.h>
#include <ringbrick/json/pack_json.h>

#include <fstream>
#include <iostream>
#include <sstream>

int main(int argc, char** argv)
{
    using namespace ringbrick;
    std::ostringstream bytes;
    bytes << std::ifstream(argv[argc - 1], std::ios::binary).rdbuf();
    try {
        Warnings warnings;
        const Pack pack = readPack(bytes.str(), warnings);
        Game game(pack.levels[0], pack.kinds);
        Bot player(skills.back(), 1);
        while (!game.isOver())
            game.tick(player(game));
        std::cout << (game.phase() == Phase::Won ? "won " : "lost ") << pack.levels[0].name << '\n';
    } catch (const FileError& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
