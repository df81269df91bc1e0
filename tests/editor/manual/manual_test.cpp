#include "editor/manual/manual_page.h"
#include "editor/manual/manual_window.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

std::vector<QTextCharFormat> formatsIn(const QTextBrowser& page)
{
    std::vector<QTextCharFormat> formats;
    for (QTextBlock block = page.document()->begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part)
            formats.push_back(part.fragment().charFormat());
    }
    return formats;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void f1OpensItAndSearchGoesThroughThePages()
    {
        EditorDriver user;
        user.press("F1");
        auto* manual = user.window().findChild<ManualWindow*>();
        QVERIFY(manual);
        QVERIFY(QTest::qWaitForWindowExposed(manual));
        auto* page = manual->findChild<QTextBrowser*>();
        auto* contents = manual->findChild<QListWidget*>();
        CHECK_CONTAINS(page->toPlainText(), "A first stage");
        QCOMPARE(contents->count(), QDir(":/docs").entryList({"*.md"}).size() - 1);

        auto* query = manual->findChild<QLineEdit*>();
        QTest::keyClicks(query, "conservative advancement");
        QTest::keyClick(query, Qt::Key_Return);
        QCOMPARE(contents->currentItem()->text(), "Collisions");
        QCOMPARE(page->textCursor().selectedText(), "conservative advancement");
        page->backward();
        QCOMPARE(contents->currentRow(), 0);
        QVERIFY(manual->isVisible());

        page->setSource(QUrl("figures.md#building"));
        QVERIFY(page->verticalScrollBar()->value() > 0);
    }

    void everyLinkAndPictureIsThere()
    {
        ManualPage page;
        ManualPage target;
        int links = 0;
        for (const QString& file : QDir(":/docs").entryList({"*.md"})) {
            page.setSource(ManualPage::urlOf(file));
            for (const QTextCharFormat& format : formatsIn(page)) {
                if (format.isImageFormat())
                    QVERIFY2(!page.loadResource(QTextDocument::ImageResource,
                                                format.toImageFormat().name())
                                  .isNull(),
                             qPrintable(file));
                if (format.anchorHref().isEmpty())
                    continue;
                const QUrl url = page.source().resolved(format.anchorHref());
                QVERIFY2(QFile::exists(u':' + url.path()), qPrintable(url.toString()));
                target.setSource(url);
                const auto isNamed = [&](const QTextCharFormat& each) {
                    return each.anchorNames().contains(url.fragment());
                };
                QVERIFY2(!url.hasFragment() || std::ranges::any_of(formatsIn(target), isNamed),
                         qPrintable(url.toString()));
                ++links;
            }
        }
        QVERIFY(links > 20);
    }
};

RINGBRICK_SUITE(ManualTest, QApplication)
#include "manual_test.moc"
