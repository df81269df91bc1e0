#pragma once

#include "editor/document/document.h"
#include "editor/panels/number_box.h"

#include <QLineEdit>
#include <QWidget>

#include <functional>

class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;

namespace ringbrick {

/// The things of one sort that a form edits together.
template <class Owner>
struct Subject {
    using Changer = std::function<void(Owner&)>;

    std::function<std::vector<const Owner*>()> items;
    /// Applies a change to each of them, inside a transaction.
    std::function<void(const Changer&)> change;

    /// What `get` gives for all of them alike; nothing when they differ.
    template <class Get>
    auto common(const Get& get) const
    {
        std::optional<std::decay_t<std::invoke_result_t<Get, const Owner&>>> shared;
        for (const Owner* item : items()) {
            if (shared && *shared != std::invoke(get, *item))
                return decltype(shared)();
            shared = std::invoke(get, *item);
        }
        return shared;
    }
};

/// A line of text that leaves Undo and Redo to the window.
class TextBox : public QLineEdit {
protected:
    bool event(QEvent* event) override
    {
        return !claimsUndoKeys(*event) && QLineEdit::event(event);
    }
};

/// Makes what is typed in `box` one undo step. `set` runs inside it, and gets nothing when the user
/// empties a field that `canUnset`.
void editWith(NumberBox& box, Document& document, const FieldText& text, bool canUnset,
              const std::function<void(std::optional<double>)>& set);

/// Whether it is Enter, which keeps what was typed in a field, or Esc, for which this takes it
/// back.
bool endsTyping(const QKeyEvent& event, Document& document);

/// Rows of labelled fields that show and edit part of the document, live.
class Form : public QWidget {
    Q_OBJECT

public:
    explicit Form(Document& document, QWidget* parent = nullptr);

    /// Shows the document's present values.
    void refresh();

    QLabel* addHeading(const QString& text);
    void addText(const FieldText& text, const std::function<std::string()>& get,
                 const std::function<void(std::string)>& set);
    /// `choose` gets the picked index, inside a transaction.
    QComboBox* addChoice(const FieldText& text, const std::function<void(int)>& choose);
    QPushButton* addButton(const FieldText& text, const std::function<void()>& run);
    void addColor(const FieldText& text, const std::function<Color()>& get,
                  const std::function<void(Color)>& set);
    /// One of the pack's pictures, or the empty name, which reads as `noneText`.
    void addBackdrop(const FieldText& text, const QString& noneText,
                     const std::function<std::string()>& get,
                     const std::function<void(const std::string&)>& set);
    void addFlag(const FieldText& text, const std::function<bool()>& get,
                 const std::function<void(bool)>& set);
    /// A choice among the level's groups that `offers`, or none, which is the empty name. It shows
    /// only while there is something to choose.
    void addGroupChoice(const FieldText& text,
                        const std::function<bool(const std::string&)>& offers,
                        const std::function<std::optional<std::string>()>& get,
                        const std::function<void(const std::string&)>& set);
    void showRow(QWidget* field, bool visible);
    /// Runs at each refresh.
    void onRefresh(std::function<void()> action) { m_refreshers.push_back(std::move(action)); }

    /// `prefix` and the field's key make the widget's object name.
    template <class Owner>
    void addNumbers(const Subject<Owner>& subject, NumberFields<Owner> fields,
                    const QString& prefix = {})
    {
        for (const NumberField<Owner>& field : fields) {
            NumberBox* box =
                addNumber(field, field.quantity, field.presence == Presence::Derived,
                          [subject, field](std::optional<double> value) {
                              subject.change([&](Owner& owner) {
                                  value ? field.assign(owner, *value) : field.unset(owner);
                              });
                          });
            box->setObjectName(prefix + box->objectName());
            onRefresh([this, subject, field, box] {
                if (field.onlyIn)
                    showRow(box, field.appliesTo(m_document.level().arena.shape));
                box->showValue(subject.common(field.value),
                               field.unset && !subject.common(field.isStored).value_or(true));
            });
        }
    }

    /// As for editWith().
    NumberBox* addNumber(const FieldText& text, Quantity quantity, bool canUnset,
                         const std::function<void(std::optional<double>)>& set);

    template <class Owner>
    void addKind(const Subject<Owner>& subject)
    {
        addKindChoice([subject] { return subject.common(&Owner::kind); },
                      [subject](const std::string& name) {
                          subject.change([&](Owner& owner) { owner.kind = name; });
                      });
    }

    template <class Owner>
    void addGroup(const Subject<Owner>& subject, std::string_view key)
    {
        addGroupChoice(
            {key, QT_TRANSLATE_NOOP("Field", "Group"),
             QT_TRANSLATE_NOOP("Field", "The group that it belongs to, and moves with.")},
            [this](const std::string& name) { return !m_document.groups().isLocked(name); },
            [subject] { return subject.common(&Owner::group); },
            [subject](const std::string& name) {
                subject.change([&](Owner& owner) { owner.group = name; });
            });
    }

    /// With several subjects it shows the values that they share, and leaves their others alone.
    template <class Owner>
    void addProperties(const Subject<Owner>& subject, std::string_view key)
    {
        const auto shared = [subject] {
            const std::vector<const Owner*> items = subject.items();
            Properties values = items.front()->properties;
            for (const Owner* item : items)
                std::erase_if(values, [&](const auto& value) {
                    const auto own = item->properties.find(value.first);
                    return own == item->properties.end() || own->second != value.second;
                });
            return values;
        };
        addPropertiesButton(
            key, shared, [subject](const Properties& before, const Properties& after) {
                subject.change([&](Owner& owner) {
                    std::erase_if(owner.properties, [&](const auto& value) {
                        return before.contains(value.first) || after.contains(value.first);
                    });
                    owner.properties.insert(after.begin(), after.end());
                });
            });
    }

    template <class Owner>
    void addFlags(const Subject<Owner>& subject, std::span<const Flag<Owner>> flags)
    {
        for (const Flag<Owner>& flag : flags)
            addFlag(
                flag, [=] { return subject.items().front()->*flag.member; },
                [=](bool on) { subject.change([&](Owner& owner) { owner.*flag.member = on; }); });
    }

    void addDrop(const Subject<Block>& blocks);

    template <class Value>
    void addKeyword(const FieldText& text, std::span<const Keyword<Value>> keywords,
                    const std::function<Value()>& get, const std::function<void(Value)>& set)
    {
        QStringList labels;
        for (const Keyword<Value>& keyword : keywords)
            labels.append(translated(keyword.label));
        addFixedChoice(
            text, labels,
            [=] {
                return static_cast<int>(std::ranges::find(keywords, get(), &Keyword<Value>::value) -
                                        keywords.begin());
            },
            [=](int index) { set(keywords[index].value); });
    }

    /// A label or help text from the model's tables.
    static QString translated(const char* text);

private:
    void addRow(const FieldText& text, QWidget* field);
    void amendByTyping(const QWidget* field, const FieldText& text,
                       const std::function<void()>& edits);
    void addKindChoice(const std::function<std::optional<std::string>()>& get,
                       const std::function<void(const std::string&)>& set);
    void addFixedChoice(const FieldText& text, const QStringList& labels,
                        const std::function<int()>& get, const std::function<void(int)>& set);
    void
    addPropertiesButton(std::string_view key, const std::function<Properties()>& get,
                        const std::function<void(const Properties&, const Properties&)>& replace);

    Document& m_document;
    QFormLayout* m_rows;
    const QWidget* m_typedIn = nullptr; ///< Its text must outlast the refresh that it causes.
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace ringbrick
