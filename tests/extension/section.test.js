import assert from "node:assert/strict";
import { test } from "node:test";
import { Bindings } from "../../extension/youtube/bindings.js";
import { Section } from "../../extension/youtube/section.js";

const ids = (entries) => entries.map(({ comment }) => comment.id);
const word = (n) => [...String(n).padStart(5, "0")].map((digit) => "abcdefghij"[digit]).join("");
const plain = (n) => ({ id: `c${n}`, author: `@a${n}`, text: `${word(n)} is what I think about ${word(n)}` });

function judgedSection(count, comment = plain) {
  const section = new Section();
  for (let n = 0; n < count; n++) section.add(comment(n));
  while (section.pending.size > 0) section.takeBatch();
  return section;
}

test("a new comment is sent with those it may change, however far back they are", () => {
  const section = judgedSection(5000);
  section.add({ id: "new", parent_id: "c10", author: "@a20", text: `Wow ${plain(30).text}` });

  assert.deepEqual(ids(section.takeBatch().judged), ["c10", "c20", "c30", "new"]);
});

test("a new thread's neighbours are judged again, and theirs are the context", () => {
  const range = (from, to) => Array.from({ length: to - from }, (_, n) => `c${from + n}`);
  const section = judgedSection(5000);
  const entry = section.add(plain(5000));
  section.order.placeAfter(entry, section.entries.get("c999"));

  const { judged, context } = section.takeBatch();
  assert.deepEqual(ids(judged), [...range(980, 1000), "c5000", ...range(1000, 1020)]);
  assert.deepEqual(ids(context), [...range(950, 980), ...range(1020, 1050)]);
});

test("the most liked comments are always in the context", () => {
  const section = judgedSection(5000, (n) => ({ ...plain(n), likes: n === 7 ? 900 : 1 }));
  section.add(plain(5000));

  const { context } = section.takeBatch();
  assert.ok(ids(context).includes("c7"));
  assert.ok(context.length <= 80);
});

for (const [name, shared] of Object.entries({
  replies: { parent_id: "c0" },
  copies: { text: plain(0).text },
})) {
  test(`5,000 ${name} make a small request that holds the first`, () => {
    const section = judgedSection(5000, (n) => ({ ...plain(n), ...shared }));
    section.add({ ...plain(5000), ...shared });

    const { judged, context } = section.takeBatch();
    assert.equal(judged[0].comment.id, "c0");
    assert.ok(judged.length + context.length <= 200);
  });
}

test("more likes alone need no new verdict", () => {
  const section = judgedSection(1);
  section.add({ ...plain(0), likes: 3 });

  assert.equal(section.pending.size, 0);
});

test("an endless chat is forgotten, also while the server is off", () => {
  const section = new Section();
  for (let n = 0; n < 20_000; n++) section.depart(section.add(plain(n)));

  assert.deepEqual([section.entries.size, section.pending.size], [300, 300]);
});

test("nobody is called a stranger until the creator's handle is known", () => {
  const section = new Section();
  section.video = { creator_name: "One Pot" };
  const entry = section.add({ id: "a", author: "@OnePot", text: "Thanks!", by_creator: false });
  assert.equal(section.toSend(entry).by_creator, undefined);

  section.video = { creator: "@OnePotSoup", creator_name: "One Pot" };
  assert.equal(section.toSend(entry).by_creator, false);
});

for (const [name, halfway] of Object.entries({
  "its text first": { ...plain(0), text: plain(1).text },
  "its text first, without ids": { ...plain(0), text: plain(1).text, id: "mixed" },
  "its author first, without ids": { ...plain(1), text: plain(0).text, id: "mixed" },
})) {
  test(`an element that is reused, ${name}, leaves no false copy behind`, () => {
    const [section, bindings, element] = [new Section(), new Bindings(), {}];
    for (const comment of [plain(0), halfway, plain(1)]) bindings.bind(element, { comment }, section);

    const { judged, context } = section.takeBatch();
    assert.ok(!ids([...judged, ...context]).includes(halfway.id));
    assert.ok(ids(judged).includes("c1"));
  });
}
