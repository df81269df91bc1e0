#pragma once

#include "editor/tools/tool_box.h"
#include "engine/level/fields.h"

#include <QToolBar>

class QCheckBox;
class QComboBox;
class QHBoxLayout;

namespace ringbrick {

class Actions;
class NumberBox;

/// Shows the present tool's settings, and at its end those that all tools share. The settings are
/// for what is drawn next; none of them changes the selection.
class OptionsBar : public QToolBar {
    Q_OBJECT

public:
    OptionsBar(ToolBox& tools, const Actions& actions, QWidget* parent = nullptr);

signals:
    /// The keyboard can go back to the canvas.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Choice {
        QString icon;
        QString text;
    };

    // The parts, one for each Option.
    void addText();
    void addCurve();
    void addGates();
    void addShape();
    void addPattern();
    void addSelection();
    void addCells();
    void addGap();
    void addDrop();
    void addMotions();
    void addLinks();
    void addTurns();

    /// What is added next belongs to `option`, and shows only while `applies`, if that is set.
    void beginPart(Option option, std::function<bool()> applies = {});
    void addField(const FieldText& text, QWidget* field, bool isLabelled);
    void addChoice(const FieldText& text, const QList<Choice>& choices,
                   const std::function<int()>& get, const std::function<void(int)>& set);
    void addFlag(const FieldText& text, const std::function<bool()>& get,
                 const std::function<void(bool)>& set);
    NumberBox* addNumber(const FieldText& text, Quantity quantity);
    void addWholeOption(const FieldText& text, int least, int most, int ToolOptions::* member);
    /// One of the numbers of the level's grid; without a label, it goes on from the last.
    void addGridNumber(std::string_view key, const char* label);
    void addCommand(const char* id, const QString& text = {});
    void finishAfterClick(const QWidget& control);
    void refresh();

    ToolBox& m_tools;
    Document& m_document;
    const ToolContext& m_context;
    const Actions& m_actions;
    QHBoxLayout* m_part = nullptr;
    const Tool* m_shownTool = nullptr;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace ringbrick
