import { ability, creature, cypher } from "../library/testkit/entries.ts";
import { ok } from "../testkit/client.ts";
import { testSecrets } from "./testkit/pairs.ts";

testSecrets({
  "what the GM's library hides": async ({ gm, one }, pick) => {
    const add = (entry: object, hidden?: boolean) => ok(gm.device.post("/api/library/add", { entry, hidden }));
    await add(ability("Salto"));
    const secrets = pick([], [creature("Medusa"), cypher("Injerto", "Cura"), ability("Traición", "Salto")]);
    for (const entry of secrets) await add(entry, entry.kind === "ability" || undefined);
    for (const { kind, details } of [creature("Medusa"), cypher("Injerto"), ability("Traición")]) {
      await one.get(`/library?${new URLSearchParams({ kinds: kind, q: details.name })}`);
    }
    await one.get("/library?q=cura&pack=");
    await one.get("/library?from=1");
    return { reveal: () => ok(gm.device.post("/api/library/change", { which: { matching: {} }, change: "show" })) };
  },

  "a hidden entry with the name of a shared one": async ({ gm: owner, two }, pick) => {
    await ok(owner.device.post("/api/library/add", { entry: ability("Salto") }));
    await ok(owner.device.post("/api/library/change", { which: { matching: {} }, change: "share" }));
    await owner.does("hand-chair", { memberId: (await two.game()).view.me.id });
    await ok(two.device.post("/api/library/add", { entry: ability(pick("Salto", "Brinco"), "Mortal"), hidden: true }));
    return { reveal: () => ok(two.device.post("/api/library/change", { which: { matching: {} }, change: "show" })) };
  },
});
