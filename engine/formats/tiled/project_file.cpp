#include "engine/formats/tiled/project_file.h"

#include "engine/formats/file_names.h"

#include <QStringList>

namespace ringbrick::tiled {
namespace {

constexpr int mostFoldersUp = 8;

/// By name.
QStringList projectsIn(const std::filesystem::path& folder)
{
    QStringList projects;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        // What starts with a dot is a copy or a lock that some system has left there.
        if (entry->path().extension() == ".tiled-project" && entry->is_regular_file(ignored) &&
            !shownName(pathFrom(entry->path())).startsWith(u'.'))
            projects.append(pathFrom(entry->path()));
    }
    projects.sort();
    return projects;
}

} // namespace

QString fileBeside(const QString& file, const std::string& name)
{
    return absolutePath(
        pathFrom(nativePath(file).parent_path() / nativePath(QString::fromStdString(name))));
}

QString projectFileOf(const QString& mapPath, Conversion& conversion)
{
    std::filesystem::path folder = nativePath(absolutePath(mapPath)).lexically_normal();
    for (int up = 0; up <= mostFoldersUp && folder.has_relative_path(); ++up) {
        folder = folder.parent_path();
        const QStringList projects = projectsIn(folder);
        if (projects.size() > 1)
            conversion.note(
                Message::tr("there are several Tiled projects, and the classes are those of %1")
                    .arg(inQuotes(shownName(projects.first()).toStdString())));
        if (!projects.isEmpty())
            return projects.first();
    }
    return {};
}

} // namespace ringbrick::tiled
