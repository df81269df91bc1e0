#include "editor/window/progress.h"

#include "engine/ui/plain_message.h"

#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

#include <atomic>
#include <future>

namespace ringbrick {
namespace {

constexpr std::chrono::milliseconds patience(400);
constexpr int mostLinesShown = 8;

} // namespace

void runWithProgress(QWidget& window, const QString& text,
                     const std::function<void(Conversion&)>& work)
{
    std::atomic<int> percent = 0;
    std::atomic<bool> cancelled = false;
    std::future<void> done = std::async(std::launch::async, [&] {
        Conversion conversion;
        conversion.onProgress = [&](double share) {
            percent = std::min(static_cast<int>(100 * share), 99);
            return !cancelled;
        };
        work(conversion);
    });
    if (done.wait_for(patience) != std::future_status::ready) {
        QProgressDialog dialog(&window);
        auto* label = new QLabel(text);
        label->setTextFormat(Qt::PlainText);
        dialog.setLabel(label);
        QTimer timer;
        QObject::connect(&timer, &QTimer::timeout, &dialog, [&] {
            dialog.setMaximum(percent > 0 ? 100 : 0);
            done.wait_for(std::chrono::seconds(0)) == std::future_status::ready
                ? dialog.accept()
                : dialog.setValue(percent);
        });
        timer.start(50);
        cancelled = dialog.exec() != QDialog::Accepted;
    }
    done.get();
    if (cancelled)
        throw Cancelled();
}

int showSummary(QWidget& window, const QString& headline, const Warnings& lines, bool asQuestion)
{
    QStringList all;
    for (const std::string& line : lines)
        all.append(QStringLiteral("• ") + QString::fromStdString(line));
    PlainMessage message(&window, QMessageBox::Warning, headline,
                         all.mid(0, mostLinesShown).join(u'\n'),
                         asQuestion ? QMessageBox::Yes | QMessageBox::Cancel : QMessageBox::Ok);
    if (all.size() > mostLinesShown)
        message.setDetailedText(all.join(u'\n'));
    return message.exec();
}

} // namespace ringbrick
