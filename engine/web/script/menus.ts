// The title, the levels and the options.
import notices from "../../../resources/web/NOTICES.txt";
import { button, el, iconButton } from "./dom";
import type { Host } from "./host";
import type { Overview } from "./player_core";

const noticeMilliseconds = 12_000;

function scoreList(host: Host, { scores }: Overview): HTMLElement {
  const { words } = host;
  const nameField = (name: string): HTMLElement => {
    const field = Object.assign(el("input", "name"), {
      value: name,
      maxLength: 16,
      placeholder: words.tr("Your name"),
    });
    field.setAttribute("aria-label", field.placeholder);
    field.addEventListener("input", () => host.setOptions({ playerName: field.value }));
    field.addEventListener("keydown", ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) host.root.focus();
    });
    return field;
  };
  const rows = scores.map(({ player, score, isFresh }, place) =>
    el(
      "li",
      isFresh ? "fresh" : "",
      el("span", "quiet", String(place + 1)),
      isFresh ? nameField(player) : el("span", "line", player || "—"),
      el("b", "", words.text(score)),
    ),
  );
  return el("section", "scores", el("h2", "", words.tr("High scores")), el("ol", "", ...rows));
}

/** It lies over whichever view follows, since a page may open straight into a level. */
function reportBrokenPictures({ root, screen, words }: Host): void {
  const names = screen.takeBrokenPictures();
  if (names.length === 0) return;
  const text = words.tr(
    "This browser cannot show these pictures, so the game goes on without them: %1",
    names.join(", ").slice(0, 200),
  );
  const notice = el("p", "notice", text);
  notice.setAttribute("role", "alert");
  notice.style.cssText = `position: absolute; inset: auto 0 12px; z-index: 1; width: fit-content;
    max-width: 90%; margin: auto; padding: 8px 14px; border-radius: 8px; background: var(--face);
    overflow-wrap: anywhere; pointer-events: none`;
  root.append(notice);
  setTimeout(() => notice.remove(), noticeMilliseconds);
}

export function titleView(host: Host, pack: Overview, isStorageRefused: boolean): HTMLElement {
  const { tr } = host.words;
  const { levels, run } = pack;
  reportBrokenPictures(host);
  const isSingle = levels.length === 1;
  const author = pack.author || (isSingle && levels[0]?.author);
  const facts = [author && tr("by %1", author), !isSingle && tr("%1 levels", levels.length)];
  const buttons = el(
    "div",
    "buttons",
    run &&
      button(
        "primary",
        () => host.startRun(),
        tr("Continue"),
        el(
          "small",
          "line",
          tr(
            "%1  ·  Score %2  ·  Lives %3",
            host.words.levelTitle(levels, run.level),
            run.score,
            run.lives,
          ),
        ),
      ),
    button(run ? "" : "primary", () => host.startRun(0), run ? tr("New Game") : tr("Play")),
    !isSingle && button("", () => host.showLevels(), tr("Levels")),
    button("", () => host.showOptions(), tr("Options")),
  );
  return el(
    "div",
    "title",
    el("div", "hero", host.screen.preview(run?.level ?? 0, false)),
    el(
      "div",
      "menu",
      el(
        "header",
        "",
        el("h1", "", pack.name.trim() || (isSingle && levels[0]?.name.trim()) || "Ringbrick"),
        el("p", "quiet", facts.filter(Boolean).join("  ·  ")),
      ),
      buttons,
      pack.scores.length > 0 && scoreList(host, pack),
      isStorageRefused &&
        el("p", "quiet", tr("This browser does not let the page keep scores and progress.")),
    ),
  );
}

export function levelsView(host: Host, { levels, run }: Overview): HTMLElement {
  const { tr } = host.words;
  const cards = el("div", "cards");
  levels.forEach(({ isCleared }, index) => {
    const title = host.words.levelTitle(levels, index);
    const card = button(
      index === (run?.level ?? 0) ? "card current" : "card",
      () => host.startRun(index),
      el("span", "picture", host.screen.preview(index, true)),
      el(
        "span",
        "caption",
        el("span", "quiet", String(index + 1)),
        el("span", "line", title),
        isCleared && el("span", "tick"),
      ),
    );
    card.title = isCleared ? tr("%1, cleared", title) : title;
    cards.append(card);
  });
  return el(
    "div",
    "levels",
    el(
      "header",
      "",
      iconButton(tr("Back"), "M15 5l-7 7 7 7", () => host.showTitle()),
      el("h2", "", tr("Levels")),
    ),
    cards,
  );
}

export function optionsView(host: Host): HTMLElement {
  const { options, words } = host;
  const { tr } = words;
  const row = (label: string, control: HTMLElement): HTMLElement =>
    el("label", "option", el("span", "", label), control);
  const toggle = (
    name: string,
    checked: boolean,
    change: (checked: boolean) => void,
  ): HTMLElement => {
    const box = Object.assign(el("input", ""), { type: "checkbox", name, checked });
    box.addEventListener("change", () => change(box.checked));
    return box;
  };
  const flag = (name: "isMuted" | "isFlat" | "reducesMotion"): HTMLElement =>
    toggle(name, options[name], (checked) => host.setOptions({ [name]: checked }));

  const volume = Object.assign(el("input", ""), {
    type: "range",
    name: "volume",
    step: "5",
    value: String(options.volume),
  });
  volume.addEventListener("input", () => host.setOptions({ volume: volume.valueAsNumber }));
  const language = el(
    "select",
    "",
    new Option(tr("As the browser"), ""),
    ...words.languages.map(([code, name]) => new Option(name, code)),
  );
  Object.assign(language, { name: "language", value: options.language });
  if (language.selectedIndex < 0) language.selectedIndex = 0;
  language.addEventListener("change", () => host.setOptions({ language: language.value }));

  const panel = el(
    "div",
    "panel options",
    el("h2", "", tr("Options")),
    row(tr("Volume"), volume),
    row(tr("Mute"), flag("isMuted")),
    row(tr("Flat view"), flag("isFlat")),
    row(tr("Reduced motion"), flag("reducesMotion")),
    document.fullscreenEnabled &&
      row(
        tr("Full screen"),
        toggle("fullScreen", Boolean(document.fullscreenElement), () => host.toggleFullScreen()),
      ),
    row(tr("Language"), language),
    el(
      "details",
      "",
      el("summary", "quiet", tr("Made with Ringbrick. Notices")),
      el("pre", "", notices),
    ),
    button("primary", () => host.back(), tr("Done")),
  );
  panel.setAttribute("role", "dialog");
  panel.setAttribute("aria-label", tr("Options"));
  return el("div", "shade", panel);
}

export function problemView(title: string, detail: string): HTMLElement {
  const panel = el("div", "panel lost", el("h2", "", title), el("p", "", detail));
  panel.setAttribute("role", "alert");
  return el("div", "shade", panel);
}
