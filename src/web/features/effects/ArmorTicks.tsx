import type { ReactNode } from "react";
import { type Bearer, inForce, occasionOf } from "../../../referee/effects/figures.ts";
import { effectSentence } from "../../kit/effects/sentence.ts";
import { useWording } from "../../kit/entries/wording.ts";
import { type Bound, Checkbox } from "../../ui/Field.tsx";
import { capital } from "../../ui/format.ts";

/** damage.armor: Armor that counts only against some attacks, which the player ticks in defending. */
export function ArmorTicks({ bearer, name, value, onChange }: Bound<string[]> & { bearer: Bearer }): ReactNode {
  const wording = useWording();
  return inForce(bearer, "armor").map(({ label, effect, scale }, index) => {
    const occasion = occasionOf(effect);
    return (
      occasion !== null && (
        <Checkbox
          key={index}
          name={`${name}.${index}`}
          label={capital(effectSentence(effect, wording, scale))}
          hint={label}
          value={value.includes(occasion)}
          onChange={(ticked) => onChange(ticked ? [...value, occasion] : value.filter((each) => each !== occasion))}
        />
      )
    );
  });
}
