// The page's words come from resources/translations, whose `update` finds each call of tr().
import catalogues from "words.xml";

type Catalogue = Map<string, string>;

function readCatalogues(): Map<string, Catalogue> {
  const all = new Map<string, Catalogue>();
  for (const language of new DOMParser()
    .parseFromString(catalogues, "text/xml")
    .querySelectorAll("TS")) {
    const catalogue: Catalogue = new Map();
    for (const message of language.querySelectorAll("message"))
      catalogue.set(
        message.querySelector("source")?.textContent ?? "",
        message.querySelector("translation")?.textContent ?? "",
      );
    all.set(language.getAttribute("language")?.split("_")[0] ?? "", catalogue);
  }
  return all;
}

export class Words {
  readonly #all = readCatalogues();
  code = "en";

  /** Each code, with the language's name for itself. */
  get languages(): [string, string][] {
    return [...this.#all].map(([code, catalogue]) => [code, catalogue.get("English") ?? "English"]);
  }

  /** Takes the browser's language where it lacks that one. */
  choose(code: string): void {
    const wanted = [code, ...navigator.languages].map((tag) => tag.split("-")[0] ?? "");
    this.code = wanted.find((each) => this.#all.has(each)) ?? "en";
  }

  /** Puts `parts` for %1, %2 and so on. */
  readonly tr = (english: string, ...parts: (string | number)[]): string => {
    const pattern = this.#all.get(this.code)?.get(english) ?? english;
    return pattern.replace(/%(\d)/g, (_mark, number: string) =>
      this.text(parts[Number(number) - 1] ?? ""),
    );
  };

  text(part: string | number): string {
    return typeof part === "number" ? part.toLocaleString(this.code) : part;
  }

  levelTitle(levels: { name: string }[], index: number): string {
    return levels[index]?.name.trim() || this.tr("Level %1", index + 1);
  }
}
