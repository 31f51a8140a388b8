import { useRef } from 'react';
import { printRules, readRulesFile } from '../../../core/formats/importing/rules/rules-file.ts';
import type { ImportRule } from '../../../core/scene/import-rules.ts';
import { useEditor } from '../../kernel/context.ts';
import { Button } from '../../ui/Button.tsx';

interface Props {
  rules: readonly ImportRule[];
  onLoad(rules: ImportRule[]): void;
  onError(error: unknown): void;
}

/** Takes rules from the file that `--rules` reads, and gives them in that form. */
export function RulesFileButtons({ rules, onLoad, onError }: Props) {
  const { notices } = useEditor();
  const chooser = useRef<HTMLInputElement>(null);

  async function load(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    // Otherwise the same file could not be chosen again once it is mended.
    input.value = '';
    const bytes = new Uint8Array(await file.arrayBuffer());
    onLoad(
      readRulesFile({ read: () => bytes, list: () => [] }, file.name, (warning) => notices.show('warning', warning)),
    );
  }

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(`${printRules(rules)}\n`);
    notices.show('success', 'Copied the rules', ['Save them in a file for --rules.']);
  }

  return (
    <div className="import-file-buttons">
      <input
        ref={chooser}
        type="file"
        accept=".json"
        aria-label="Rules file"
        hidden
        onChange={({ target }) => load(target).catch(onError)}
      />
      <Button tone="quiet" onClick={() => chooser.current?.click()}>
        Load rules…
      </Button>
      <Button tone="quiet" disabled={!rules.length} onClick={() => copy().catch(onError)}>
        Copy as JSON
      </Button>
    </div>
  );
}
