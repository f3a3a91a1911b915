import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { effect, type Signal } from "@preact/signals-core";
import type { CodeLanguage } from "./languages.ts";

const SUPPORT: Record<CodeLanguage, () => Extension> = { python, javascript, cpp, java };

export interface CodeEditorOptions {
  code: Signal<string>;
  language(): CodeLanguage;
  label(): string;
  outline(): string;
  run(): void;
}

export class CodeEditor {
  private readonly view: EditorView;

  constructor({ code, language, label, outline, run }: CodeEditorOptions) {
    const changing = new Compartment();
    const runKey = {
      key: "Mod-Enter",
      run(): boolean {
        run();
        return true;
      },
    };
    const view = new EditorView({
      root: document,
      extensions: [
        lineNumbers(),
        history(),
        indentOnInput(),
        indentUnit.of("    "),
        bracketMatching(),
        syntaxHighlighting(classHighlighter),
        keymap.of([runKey, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        // Escape lets Tab leave the editor. It must not also close the dialog.
        EditorView.domEventObservers({
          keydown: (event) => event.key === "Escape" && event.preventDefault(),
        }),
        changing.of([]),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) code.value = state.doc.toString();
        }),
      ],
    });
    this.view = view;
    effect(() => {
      const extensions = [
        SUPPORT[language()](),
        placeholder(outline()),
        EditorView.contentAttributes.of({ "aria-label": label(), tabindex: "0" }),
      ];
      view.dispatch({ effects: changing.reconfigure(extensions) });
    });
    effect(() => {
      if (code.value !== view.state.doc.toString())
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code.value } });
    });
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  showLine(number: number): void {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.max(1, Math.min(number, doc.lines)));
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }
}
