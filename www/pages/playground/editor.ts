import { javascript } from "@codemirror/lang-javascript";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";

// The page's own variables, so that one theme serves light and dark.
const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: tags.literal, color: "var(--undo)" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--accent)" },
]);

const tint = (percent: number): string =>
  `color-mix(in srgb, var(--accent) ${percent}%, transparent)`;

const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "12.5px" },
  "&.cm-editor:focus-within": { outline: "2px solid var(--accent)", outlineOffset: "-1px" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
  ".cm-gutters": { background: "var(--paper)", color: "var(--muted)", border: "0" },
  ".cm-activeLine, .cm-activeLineGutter": { background: tint(6) },
  ".cm-cursor": { borderColor: "var(--text)" },
  ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground":
    { background: tint(25) },
  ".cm-tooltip, .cm-panels, .cm-textfield, .cm-button": {
    background: "var(--paper)",
    color: "var(--text)",
  },
});

/** Tab is left to the browser, so the editor is no trap for the keyboard. */
export function createEditor(
  parent: HTMLElement,
  code: string,
  onRun: () => void,
  onEdit: (code: string) => void,
): EditorView {
  const run = (): boolean => {
    onRun();
    return true;
  };
  return new EditorView({
    // In a shadow root the editor adopts its styles, which a strict content security policy allows.
    parent: parent.attachShadow({ mode: "open" }),
    doc: code,
    extensions: [
      keymap.of([
        { key: "Mod-Enter", run },
        { key: "Ctrl-Enter", run },
      ]),
      basicSetup,
      javascript(),
      syntaxHighlighting(colours),
      theme,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": "Your three rules, in JavaScript",
        tabindex: "0",
      }),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && onEdit(state.doc.toString()),
      ),
    ],
  });
}

/** Replaces the text as one edit, which Undo takes back. */
export function replaceText(editor: EditorView, code: string): void {
  editor.dispatch({
    changes: { from: 0, to: editor.state.doc.length, insert: code },
    selection: { anchor: 0 },
    scrollIntoView: true,
  });
}
