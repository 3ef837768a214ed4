import type { ViewerIdentity } from '@standoff/protocol';
import { at } from '@standoff/rules';
import { type ReactNode, useRef, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/audience.ts';
import { isolate } from '../../locales/catalogue.ts';
import { refusalText } from '../../locales/refusals.ts';
import { t as show } from '../../locales/show.ts';
import { Button, type ButtonProps } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { animalNames } from '../../ui/puppet/animals.tsx';
import { colourOf } from '../../ui/puppet/coats.ts';
import { Portrait } from '../../ui/puppet/Portrait.tsx';
import { NameField } from '../name/NameField.tsx';
import '../lobby/head-picker.css';

interface Props {
  readonly me: ViewerIdentity;
}

/** Why others do not see this viewer's name, if they do not. */
export function noticeFor({ id, name, isPending, muted }: ViewerIdentity): string | null {
  if (muted) return t('profile.muted');
  return isPending ? t('profile.pending', { name: isolate(name ?? ''), id }) : null;
}

export function ProfileButton({ me, ...button }: Props & ButtonProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <Button {...button} onClick={() => setIsOpen(true)} />
      {isOpen && (
        <Dialog title={t('profile.title')} onClose={close}>
          <p className="muted" role="status">
            {noticeFor(me) ?? t('profile.about')}
          </p>
          {!me.muted && <ProfileForm me={me} onSaved={close} />}
        </Dialog>
      )}
    </>
  );
}

/** It is sent whole, since the server limits how often a viewer may change. */
function ProfileForm({ me, onSaved }: Props & { onSaved(): void }): ReactNode {
  const { table, connection } = useTable();
  const [name, setName] = useState(me.name ?? '');
  const [head, setHead] = useState(me.head);
  const [look, setLook] = useState(me.look);
  const form = useRef<HTMLFormElement>(null);
  const [error, setError] = useState<string | null>(null);

  async function save(): Promise<void> {
    const staysUnnamed = name === '' && me.name === null;
    const reply = await connection.send({
      type: 'setViewer',
      look,
      head,
      ...(!staysUnnamed && { name }),
    });
    if (reply.ok) return onSaved();
    setError(refusalText(reply.reason));
    // On a small phone, the name and its error are far above the button.
    form.current?.scrollIntoView();
  }

  return (
    <form
      ref={form}
      className="viewer-profile"
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <div>
        <NameField name={name} error={error} onName={setName} />
        {table.approval && <p className="muted">{t('profile.needsApproval')}</p>}
      </div>
      <FaceChoices
        title={t('profile.head')}
        chosen={head}
        labelOf={(each) => show(`animals.${at(animalNames, each)}`)}
        faceOf={(each) => <Portrait look={look} animal={at(animalNames, each)} />}
        onChoose={setHead}
      />
      <FaceChoices
        title={t('profile.coat')}
        chosen={look}
        labelOf={(each) => t('profile.coatNumber', { number: each + 1 })}
        faceOf={(each) => (
          <svg viewBox="-1 -1 2 2" aria-hidden="true">
            <circle r="1" fill={colourOf(each)} />
          </svg>
        )}
        onChoose={setLook}
      />
      <Button type="submit" tone="main">
        {t('profile.save')}
      </Button>
    </form>
  );
}

interface ChoicesProps {
  readonly title: string;
  readonly chosen: number;
  labelOf(choice: number): string;
  faceOf(choice: number): ReactNode;
  onChoose(choice: number): void;
}

/** There are as many coats as heads. */
function FaceChoices({ title, chosen, labelOf, faceOf, onChoose }: ChoicesProps): ReactNode {
  return (
    <fieldset className="heads">
      <legend className="eyebrow">{title}</legend>
      {animalNames.map((key, choice) => (
        <label key={key}>
          <input
            className="overlaid"
            type="radio"
            name={title}
            aria-label={labelOf(choice)}
            checked={choice === chosen}
            onChange={() => onChoose(choice)}
          />
          {faceOf(choice)}
        </label>
      ))}
    </fieldset>
  );
}
