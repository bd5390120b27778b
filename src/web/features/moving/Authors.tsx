import { ChevronDown, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Voice } from "../../../contract/site/moving.ts";
import { useTable } from "../../client/table.tsx";
import { withWords } from "../../kit/lists/sift.ts";
import { Button } from "../../ui/Button.tsx";
import { Pill } from "../../ui/Chip.tsx";
import { Drawer } from "../../ui/Drawer.tsx";
import { TextField } from "../../ui/Field.tsx";
import { List } from "../../ui/List.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { nameOfVoice, ownVoice, type Voiced, voiced, withVoice } from "./choices.ts";
import styles from "./Moving.module.css";
import type { StepProps } from "./Scenes.tsx";
import { FEW, VoicePicker } from "./VoicePicker.tsx";

const AT_ONCE = 100;

/** The third step: whose voice each author's posts take. */
export function Authors({ preview, choices, onChange }: StepProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("characters", "npcs");
  const [sought, setSought] = useState("");
  const [room, setRoom] = useState(AT_ONCE);
  const [asked, setAsked] = useState<Voiced | null>(null);
  const authors = voiced(preview, choices, view);
  const found = withWords(authors, sought);
  const strangers = found.filter(({ suggested }) => suggested.kind === "new-npc");
  const undecided = strangers.filter(({ chosen }) => !chosen);
  const narrated = strangers.filter(({ voice }) => voice.kind === "narrator");
  const give = (some: readonly Voiced[], voice: Voice | null): void => onChange(withVoice(choices, some, voice));

  return (
    <>
      <p>{t("moving.authors.text")}</p>
      {view.characters.length === 0 && (
        <Notice tone="waiting" icon={UserPlus}>
          {t("moving.authors.noCharacters")}
        </Notice>
      )}
      {authors.length > FEW && (
        <TextField name="author" type="search" label={t("moving.authors.search")} value={sought} onChange={setSought} />
      )}
      {undecided.length > FEW && (
        <Button look="quiet" onClick={() => give(undecided, { kind: "narrator" })}>
          {t("moving.authors.narrate", { total: undecided.length })}
        </Button>
      )}
      {undecided.length <= FEW && narrated.length > FEW && (
        <Button look="quiet" onClick={() => give(narrated, null)}>
          {t("moving.authors.unnarrate", { total: narrated.length })}
        </Button>
      )}
      <List>
        {found.slice(0, room).map((author) => (
          <Author key={author.name} author={author} onAsk={() => setAsked(author)} />
        ))}
      </List>
      {found.length === 0 && <p className="soft">{t("moving.noMatch")}</p>}
      {found.length > room && (
        <Button onClick={() => setRoom(room + AT_ONCE)}>{t("moving.more", { count: found.length - room })}</Button>
      )}
      {asked && (
        <Drawer
          title={t("moving.authors.who", { name: asked.name || t("moving.authors.nobody") })}
          onClose={() => setAsked(null)}
        >
          <VoicePicker
            value={asked.voice}
            newNames={[ownVoice(asked), ...authors.map(({ voice }) => voice)].flatMap((voice) =>
              voice.kind === "new-npc" ? voice.name : [],
            )}
            onChange={(voice) => {
              give([asked], voice);
              setAsked(null);
            }}
          />
        </Drawer>
      )}
    </>
  );
}

function Author({ author, onAsk }: { author: Voiced; onAsk: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("characters", "npcs");
  const { name, posts, voice, because, chosen } = author;
  const details = [t("moving.posts", { count: posts }), !chosen && because && t(`moving.authors.because.${because}`)];
  const voiceName = nameOfVoice(view, voice) ?? "";
  const own = voice.kind === "new-npc" && voice.name === name;
  const shown = name || t("moving.authors.nobody");
  return (
    <li className={styles.author}>
      <div>
        <b>{shown}</b>
        <p className="soft">{details.filter(Boolean).join(" · ")}</p>
      </div>
      <Pill tone={chosen || because ? "accent" : "plain"} onClick={onAsk}>
        <span className="visually-hidden">{shown}: </span>
        {own ? t("moving.voice.own") : t(`moving.voice.as.${voice.kind}`, { name: voiceName })}
        <ChevronDown size={16} aria-hidden />
      </Pill>
    </li>
  );
}
