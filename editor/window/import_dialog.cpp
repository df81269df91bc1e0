#include "editor/window/import_dialog.h"

#include "editor/panels/dialogs.h"
#include "editor/window/import_legend.h"
#include "engine/formats/file_names.h"
#include "engine/picture/board_painter.h"
#include "engine/ui/captions.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>
#include <QTimer>

namespace ringbrick {
namespace {

constexpr QSize largestPreview(480, 340);
constexpr int pauseMilliseconds = 60;
constexpr int choicesWidth = 300;

bool hasLayerChoice(const LoadedPack& loaded)
{
    return loaded.layers.size() > 1 ||
           std::ranges::any_of(loaded.layers, [](const LayerChoice& layer) {
               return !layer.isTaken && layer.things > 0;
           });
}

/// A row for a number that is guessed when it is 0.
QSpinBox* addCount(QFormLayout& rows, const char* name, const QString& label, int& number, int most,
                   QTimer& pause)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(0, most);
    box->setValue(number);
    box->setSpecialValueText(QCoreApplication::translate("ImportDialog", "Automatic"));
    QObject::connect(box, &QSpinBox::valueChanged, &pause, [&number, &pause](int value) {
        number = value;
        pause.start();
    });
    rows.addRow(label, box);
    return box;
}

class ImportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ImportDialog)

public:
    /// `loaded` has no levels when there is only a `doubt`.
    ImportDialog(QWidget& window, const QString& path, LoadedPack& loaded,
                 const QString& doubt = {})
        : QDialog(&window), m_path(path), m_loaded(loaded), m_preview(new QLabel),
          m_level(new QSpinBox), m_count(new QLabel), m_report(new QPlainTextEdit),
          m_legend(new ImportLegend), m_layers(new QListWidget),
          m_layersLabel(new QLabel(tr("Take bricks &from:"))), m_buttons(okAndCancel(*this))
    {
        setWindowTitle(plainWindowTitle(tr("Import %1").arg(shownName(path))));
        m_buttons->button(QDialogButtonBox::Ok)->setText(tr("Import"));
        auto* grid = new QGridLayout(this);
        grid->setColumnMinimumWidth(0, choicesWidth);

        grid->addLayout(choices(), 0, 0);
        grid->addLayout(result(), 0, 1);
        grid->addWidget(m_buttons, 1, 0, 1, 2);
        grid->setColumnStretch(0, 1);
        m_pause.setSingleShot(true);
        m_pause.setInterval(pauseMilliseconds);
        connect(&m_pause, &QTimer::timeout, this, &ImportDialog::reload);
        if (doubt.isEmpty())
            showLoaded();
        else
            showRefusal(doubt);
    }

    void accept() override
    {
        if (m_pause.isActive())
            reload();
        if (m_buttons->button(QDialogButtonBox::Ok)->isEnabled())
            QDialog::accept();
    }

private:
    bool isPicture() const { return m_loaded.format && m_loaded.format->isPicture; }
    bool isOwnText() const { return !m_loaded.format || m_loaded.format->isGameText; }

    QLayout* choices()
    {
        auto* rows = new QFormLayout;
        if (isPicture())
            addMosaicChoices(*rows, m_options.mosaic, m_pause);
        if (isPicture() || isOwnText())
            addTableChoices(*rows);
        m_legend->onChoice = [this](const QString& symbol, Role role) { choose(symbol, role); };
        m_layersLabel->setBuddy(m_layers);
        m_layers->setMinimumHeight(3 * fontMetrics().height());
        m_layers->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        connect(m_layers, &QListWidget::itemChanged, this, &ImportDialog::chooseLayers);
        auto* column = new QVBoxLayout;
        column->addWidget(m_legend, 2);
        column->addWidget(m_layersLabel);
        column->addWidget(m_layers, 1);
        column->addLayout(rows);
        column->setContentsMargins(0, 0, fontMetrics().averageCharWidth(), 0);
        return column;
    }

    QLayout* result()
    {
        m_preview->setFixedSize(largestPreview.boundedTo(screen()->availableSize() * 0.45));
        m_preview->setAlignment(Qt::AlignCenter);
        m_count->setObjectName("importCount");
        m_count->setTextFormat(Qt::PlainText);
        m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_level->setObjectName("importLevel");
        m_level->setAccessibleName(tr("Level shown"));
        m_level->setPrefix(tr("Level "));
        m_level->setMinimum(1);
        connect(m_level, &QSpinBox::valueChanged, this, &ImportDialog::showLevel);
        m_report->setObjectName("importReport");
        m_report->setAccessibleName(tr("What was assumed"));
        m_report->setReadOnly(true);
        m_report->setTabChangesFocus(true);
        m_report->setMinimumHeight(std::min(7 * fontMetrics().height(), m_preview->height() / 3));
        m_report->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        auto* under = new QHBoxLayout;
        under->addWidget(m_level);
        under->addWidget(m_count, 1);
        auto* column = new QVBoxLayout;
        column->addWidget(m_preview);
        column->addLayout(under);
        column->addWidget(m_report, 1);
        return column;
    }

    void addTableChoices(QFormLayout& rows)
    {
        TableOptions& table = m_options.table;
        addCount(rows, "importRows", tr("&Rows per level"), table.rows,
                 TableOptions::mostCellsAcross, m_pause);
        addCount(rows, "importColumns", tr("Cells &per row"), table.columns,
                 TableOptions::mostCellsAcross, m_pause);
        if (isPicture())
            return;
        auto* cut = new QComboBox;
        cut->setObjectName("importCells");
        cut->addItems(
            {tr("Automatic"), tr("Letters"), tr("Pairs of letters"), tr("Words or numbers")});
        connect(cut, &QComboBox::currentIndexChanged, this, [this](int index) {
            m_options.table.cells = static_cast<CellCut>(index);
            m_pause.start();
        });
        rows.addRow(tr("&Cells are"), cut);
        auto* fields = new QLineEdit;
        fields->setObjectName("importFields");
        fields->setPlaceholderText(tr("Automatic"));
        fields->setToolTip(
            tr("For a list of bricks that does not name its values, such as x, y, kind."));
        connect(fields, &QLineEdit::textChanged, this, [this](QString text) {
            m_options.table.fields = text.replace(u',', u' ').split(u' ', Qt::SkipEmptyParts);
            m_pause.start();
        });
        rows.addRow(tr("Fiel&ds"), fields);
    }

    void choose(const QString& symbol, Role role)
    {
        // A picture's empty colours replace the guessed one, but a click is to change one row
        // alone.
        for (const LegendEntry& entry : m_loaded.legend) {
            if (isPicture() && entry.role == Role::Empty && !m_options.symbols.roleOf(entry.symbol))
                m_options.symbols.choose(entry.symbol, Role::Empty);
        }
        m_options.symbols.choose(symbol, role);
        m_pause.start();
    }

    void chooseLayers()
    {
        m_options.layers.emplace();
        for (int row = 0; row < m_layers->count(); ++row) {
            if (m_layers->item(row)->checkState() == Qt::Checked)
                m_options.layers->append(m_layers->item(row)->data(Qt::UserRole).toString());
        }
        m_pause.start();
    }

    void listLayers()
    {
        const QSignalBlocker quiet(m_layers);
        m_layers->clear();
        QMap<QString, QListWidgetItem*> items; // Layers of one name go together.
        for (const LayerChoice& layer : m_loaded.layers) {
            QListWidgetItem*& item = items[layer.name];
            item = item ? item : new QListWidgetItem(m_layers);
            const int things = item->data(Qt::UserRole + 1).toInt() + layer.things;
            item->setText(tr("%1 (%2)").arg(layer.name.simplified(), locale().toString(things)));
            item->setData(Qt::UserRole, layer.name);
            item->setData(Qt::UserRole + 1, things);
            item->setCheckState(layer.isTaken || item->checkState() == Qt::Checked ? Qt::Checked
                                                                                   : Qt::Unchecked);
        }
        m_layers->setVisible(hasLayerChoice(m_loaded));
        m_layersLabel->setVisible(hasLayerChoice(m_loaded));
    }

    void reload()
    {
        m_pause.stop();
        try {
            m_loaded = loadPack(m_path, m_options);
            showLoaded();
        } catch (const FileError& error) {
            showRefusal(error.what());
        }
    }

    void showRefusal(QString cause)
    {
        if (!m_options.layers)
            listLayers();
        m_preview->setText(tr("No preview with these choices"));
        m_count->clear();
        m_level->hide();
        m_report->setPlainText(
            inTheWordsOfThisDialog(cause.remove(QString::fromStdString(shownPath(m_path) + ": "))));
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    }

    void showLoaded()
    {
        if (!m_options.layers)
            listLayers();
        m_legend->list(m_loaded.legend);
        QStringList lines;
        for (const std::string& assumption : m_loaded.assumptions)
            lines.append(QString::fromStdString(assumption));
        lines = {tr("Read as %1.").arg(lines.join(tr("; ")))};
        for (const std::string& warning : m_loaded.warnings)
            lines.append(QString::fromStdString("• " + warning));
        m_report->setPlainText(inTheWordsOfThisDialog(lines.join(u'\n')));
        const int levels = static_cast<int>(m_loaded.pack.levels.size());
        m_level->setMaximum(levels);
        m_level->setSuffix(tr(" of %L1").arg(levels));
        m_level->setVisible(levels > 1);
        showLevel();
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(true);
    }

    void showLevel()
    {
        const Pack& pack = m_loaded.pack;
        const Level& level = pack.levels.at(m_level->value() - 1);
        m_preview->setPixmap(
            QPixmap::fromImage(levelPicture(pack, level, m_preview->size(), devicePixelRatio())));
        m_count->setText(
            tr("Bricks: %L1  ·  Kinds: %L2").arg(level.brickCount()).arg(pack.kinds.size()));
    }

    /// The readers name the options of the command line.
    static QString inTheWordsOfThisDialog(QString text)
    {
        const std::array<std::pair<const char*, QString>, 10> words = {{
            {" (--empty)", {}},
            {"--cells words", tr("“Cells are: Words or numbers”")},
            {"--cells letters", tr("“Cells are: Letters”")},
            {"--rows", tr("“Rows per level”")},
            {"--columns", tr("“Cells per row”")},
            {"--fields", tr("“Fields”")},
            {"--layer", tr("“Take bricks from”")},
            {"--empty", tr("“Empty” for")},
            {"--brick", tr("“Brick” for")},
            {"--solid", tr("“Solid” for")},
        }};
        for (const auto& [option, control] : words)
            text.replace(option, control);
        return text;
    }

    QString m_path;
    LoadedPack& m_loaded;
    ImportOptions m_options;
    QLabel* m_preview;
    QSpinBox* m_level;
    QLabel* m_count;
    QPlainTextEdit* m_report;
    ImportLegend* m_legend;
    QListWidget* m_layers;
    QLabel* m_layersLabel;
    QDialogButtonBox* m_buttons;
    QTimer m_pause;
};

} // namespace

void addMosaicChoices(QFormLayout& rows, Mosaic& mosaic, QTimer& pause)
{
    auto* shape = new QComboBox;
    shape->setObjectName("mosaicShape");
    shape->addItems({ImportDialog::tr("Blocks"), ImportDialog::tr("Rings")});
    QObject::connect(shape, &QComboBox::currentIndexChanged, &pause, [&mosaic, &pause](int index) {
        mosaic.ofRings = index == 1;
        pause.start();
    });
    rows.addRow(ImportDialog::tr("&Made of"), shape);
    addCount(rows, "mosaicSize", ImportDialog::tr("&Size"), mosaic.size, Mosaic::largestSize, pause)
        ->setToolTip(ImportDialog::tr("Bricks along the longer side, or rings."));
    addCount(rows, "mosaicColors", ImportDialog::tr("&Colours"), mosaic.colors, Mosaic::mostColors,
             pause);
}

bool adjustImport(QWidget& window, const QString& path, LoadedPack& loaded)
{
    if (!loaded.format->isPicture && !loaded.format->isGameText && !hasLayerChoice(loaded))
        return true;
    const bool isAccepted = ImportDialog(window, path, loaded).exec() == QDialog::Accepted;
    loaded.warnings.clear();
    return isAccepted;
}

std::optional<LoadedPack> settleImport(QWidget& window, const QString& path, const Ambiguous& doubt)
{
    LoadedPack loaded;
    if (ImportDialog(window, path, loaded, doubt.what()).exec() != QDialog::Accepted)
        return std::nullopt;
    loaded.warnings.clear();
    return loaded;
}

} // namespace ringbrick
