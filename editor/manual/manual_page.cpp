#include "editor/manual/manual_page.h"

#include "engine/formats/file_io.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QScreen>
#include <QTextBlock>
#include <QTextTable>

#include <cmath>

namespace ringbrick {
namespace {

// In logical pixels.
constexpr int pictureWidth = 640;
constexpr int pageMargin = 18;

constexpr double shadeShare = 0.06;

/// The page's colour with `share` of the text's.
QColor tint(double share)
{
    const QColor base = QGuiApplication::palette().color(QPalette::Base);
    const int grey = qRound(std::lerp(
        base.lightness(), QGuiApplication::palette().color(QPalette::Text).lightness(), share));
    return {grey, grey, grey};
}

QString fileOf(const QUrl& url)
{
    return u':' + url.path();
}

void loadPage(QTextDocument& document, const QUrl& url)
{
    const QString text = QString::fromUtf8(readResource(fileOf(url)));
    document.setMarkdown(url.path().endsWith(".md") ? text : "```\n" + text + "```\n");
}

/// As Markdown's links spell a heading.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w \-])");
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

void styleHeading(QTextCursor cursor, QTextBlockFormat& format)
{
    format.setTopMargin(format.headingLevel() == 1 ? 0 : 18);
    QTextCharFormat anchor;
    anchor.setAnchor(true);
    anchor.setAnchorNames({anchorOf(cursor.block().text())});
    cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(anchor);
}

void styleBlock(const QTextBlock& block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(tint(shadeShare));
        format.setNonBreakableLines(false);
    } else if (!cursor.currentTable()) {
        format.setTopMargin(block.textList() ? 2 : 9);
        format.setBottomMargin(block.textList() ? 2 : 9);
    }
    if (format.headingLevel() > 0)
        styleHeading(cursor, format);
    cursor.setBlockFormat(format);
}

void styleTable(QTextTable& table)
{
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderBrush(tint(0.25));
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(4);
    format.setBottomMargin(8);
    table.setFormat(format);
    bool hasHeadings = false;
    for (int column = 0; column < table.columns(); ++column) {
        QTextTableCell cell = table.cellAt(0, column);
        hasHeadings = hasHeadings || cell.lastPosition() > cell.firstPosition();
        QTextCharFormat heading = cell.format();
        heading.setBackground(tint(shadeShare));
        cell.setFormat(heading);
    }
    if (!hasHeadings)
        table.removeRows(0, 1);
}

} // namespace

ManualPage::ManualPage(QWidget* parent) : QTextBrowser(parent)
{
    document()->setDocumentMargin(pageMargin);
}

QString ManualPage::plainTextOf(const QUrl& url)
{
    QTextDocument document;
    loadPage(document, url);
    return document.toPlainText();
}

QVariant ManualPage::loadResource(int type, const QUrl& name)
{
    const QUrl url = source().resolved(name);
    if (url.scheme() != "qrc" || !QFileInfo(fileOf(url)).isFile())
        return {};
    if (type == QTextDocument::ImageResource) {
        const int width = std::min(pictureWidth, screen()->availableSize().width() * 3 / 5);
        QImage picture =
            QImage(fileOf(url))
                .scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }
    // Qt's Markdown has no anchors and no style sheet, so it is dressed here and shown as HTML.
    QTextDocument page;
    page.setDefaultFont(font());
    loadPage(page, url);
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next())
        styleBlock(block);
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table);
    }
    return page.toHtml();
}

void ManualPage::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/)
{
    QTextBrowser::doSetSource(source().resolved(name), QTextDocument::HtmlResource);
}

} // namespace ringbrick
