import { type ReactNode, useMemo } from "react";
import { useTranslation } from "react-i18next";
import { binder, Checkbox, SelectField, TextField } from "../../../ui/Field.tsx";
import { useFormat } from "../../../ui/format.ts";
import { type PostView, speakerName } from "../../story/posts/PostBody.tsx";
import { isMarked, type Sieve, speakerKey } from "./sift.ts";

interface FiltersProps {
  readonly posts: readonly PostView[];
  readonly sieve: Sieve;
  readonly onChange: (sieve: Sieve) => void;
}

export function Filters({ posts, sieve, onChange }: FiltersProps): ReactNode {
  const { t } = useTranslation();
  const { number } = useFormat();
  const field = binder(sieve, onChange);
  const speakers = useMemo(() => {
    const found = new Map<string, { name: string; count: number }>();
    for (const post of posts) {
      const key = speakerKey(post);
      found.set(key, { name: speakerName(post, t), count: (found.get(key)?.count ?? 0) + 1 });
    }
    return [...found].sort(([, one], [, other]) => one.name.localeCompare(other.name));
  }, [posts, t]);
  const total = useMemo(() => posts.filter(isMarked).length, [posts]);
  return (
    <>
      <TextField type="search" label={t("moving.review.words")} {...field("words")} />
      <div className="columns">
        <SelectField
          label={t("moving.review.speaker")}
          none={t("moving.review.anyone")}
          options={speakers.map(([value, { name, count }]) => ({ value, label: `${name} (${number(count)})` }))}
          {...field("speaker")}
        />
        <SelectField
          label={t("moving.review.readBy")}
          none={t("moving.review.anyone")}
          options={(["everyone", "some"] as const).map((value) => ({ value, label: t(`moving.review.by.${value}`) }))}
          {...field("readers")}
        />
      </div>
      {(total > 0 || sieve.marked) && <Checkbox label={t("moving.review.marked", { total })} {...field("marked")} />}
    </>
  );
}
