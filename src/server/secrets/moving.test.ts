import { umbriaPage } from "../../formats/stories/testkit/files.ts";
import { movesIn, postsOf } from "../moving/testkit/stories.ts";
import { testSecrets } from "./testkit/pairs.ts";

const page = (...posts: [minute: number, author: string, text: string][]) => ({
  "page.json": JSON.stringify({
    scenes: [
      {
        name: "Vado",
        posts: posts.map(([minute, author, text]) => ({ author, text, at: `2021-03-07T20:0${minute}:00Z` })),
      },
    ],
  }),
});

testSecrets({
  "a tagged secret in an imported scene that is shown unreviewed, and the text beside a post": async ({ gm }, pick) => {
    const posts = [
      { id: 1, author: "Director", beside: `<div>${pick("Traición", "Veneno")}</div>` },
      { id: 2, author: "Director", html: `[private=Quirce]${pick("Miente", "Huye")}[/private]` },
    ];
    const { sceneId } = await movesIn(gm, { "vado.html": umbriaPage("Vado", posts) });
    await gm.does("edit-scene", { sceneId, scene: { name: "Vado" } });
    const [, { id }] = await postsOf(gm, sceneId);
    return { suspects: [id], reveal: () => gm.does("set-readers", { entryIds: [id], audience: "everyone" }) };
  },
  "a whisper among imported posts, and those that come after the scene is shown": async ({ gm, two }, pick) => {
    const { sceneId } = await movesIn(gm, page([1, "Director", "Llueve"], [2, "Director", pick("Miente", "Huye")]));
    const [, whisper] = await postsOf(gm, sceneId);
    await gm.does("set-readers", { entryIds: [whisper.id], audience: [two.characterId] });
    await gm.does("edit-scene", { sceneId, scene: { name: "Vado" } });
    await movesIn(gm, pick(page([0, "Barquero", "Traición"]), page([3, "Ysolt", "Veneno"], [4, "Sombra", "Daga"])));
    const entryIds = (await postsOf(gm, sceneId)).map(({ id }) => id);
    return { suspects: [whisper.id], reveal: () => gm.does("set-readers", { entryIds, audience: "everyone" }) };
  },
});
