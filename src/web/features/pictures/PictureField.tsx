import { ImagePlus } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../contract/common/limits.ts";
import { PICTURE_TOO_LARGE } from "../../../contract/common/refusals.ts";
import type { PicturePurpose, Uploaded } from "../../../contract/site/writing.ts";
import { paths } from "../../client/paths.ts";
import { useTable } from "../../client/table.tsx";
import { useSubmit } from "../../client/use-submit.ts";
import { Button } from "../../ui/Button.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { useChooser } from "../../ui/use-chooser.tsx";
import styles from "./Pictures.module.css";

const ACCEPTED = "image/jpeg,image/png,image/webp,image/gif";

interface PictureFieldProps {
  readonly purpose: PicturePurpose;
  /** A file to upload without its being picked. */
  readonly given?: File | undefined;
  readonly value: string | null;
  readonly onChange: (id: string) => void;
}

/** Uploads a file as soon as it is picked, and shows it as the server has kept it. */
export function PictureField({ purpose, given, value, onChange }: PictureFieldProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const { submit, busy, problems } = useSubmit();
  const [tooLarge, setTooLarge] = useState(false);

  const upload = async (file: File): Promise<void> => {
    setTooLarge(file.size > LIMITS.pictureBytes);
    if (file.size > LIMITS.pictureBytes) return;
    const sent = await submit<Uploaded>("POST", `/games/${view.id}/pictures?purpose=${purpose}`, file);
    if (sent) onChange(sent.answer.id);
  };
  const { input, choose } = useChooser("file", ([file]) => file && upload(file), ACCEPTED);
  const uploadGiven = useEffectEvent(upload);
  useEffect(() => {
    if (given) void uploadGiven(given);
  }, [given]);

  return (
    <>
      {value && <img className={styles[purpose]} src={paths.picture(view.id, value)} alt={t("pictures.chosen")} />}
      {input}
      <Button icon={ImagePlus} busy={busy} onClick={() => busy || choose()}>
        {t("pictures.choose")}
      </Button>
      <p className="soft">{t("pictures.limits", PICTURE_TOO_LARGE.params)}</p>
      <Problems problems={tooLarge ? [PICTURE_TOO_LARGE] : problems} />
    </>
  );
}
