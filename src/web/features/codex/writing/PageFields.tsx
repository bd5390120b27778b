import { ImageOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PageDetails } from "../../../../contract/codex/page.ts";
import { PAGE_KINDS } from "../../../kit/codex/kinds.ts";
import { Button } from "../../../ui/Button.tsx";
import { SelectField, TextField } from "../../../ui/Field.tsx";
import { Fold } from "../../../ui/List.tsx";
import { PictureField } from "../../pictures/PictureField.tsx";

export type Details = Omit<PageDetails, "archived">;

interface PageFieldsProps {
  /** Where they sit in the request's body, with its dot. */
  readonly path?: string;
  readonly value: Details;
  readonly onChange: (changes: Partial<Details>) => void;
}

export function PageFields({ path = "", value, onChange }: PageFieldsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <TextField
        name={`${path}name`}
        label={t("codex.page.name")}
        value={value.name}
        onChange={(name) => onChange({ name })}
      />
      <SelectField
        name={`${path}kind`}
        label={t("codex.page.kind")}
        options={PAGE_KINDS.map((kind) => ({ value: kind, label: t(`pages.kind.${kind}`) }))}
        value={value.kind}
        onChange={(kind) => onChange({ kind })}
      />
      <Fold label={t("codex.page.picture")} open={value.pictureId !== null}>
        <PictureField purpose="handout" value={value.pictureId} onChange={(pictureId) => onChange({ pictureId })} />
        {value.pictureId && (
          <Button look="quiet" icon={ImageOff} onClick={() => onChange({ pictureId: null })}>
            {t("codex.page.removePicture")}
          </Button>
        )}
      </Fold>
    </>
  );
}
