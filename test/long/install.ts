import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";

const NOBODY = 65_534;
const root = mkdtempSync(join(tmpdir(), "laytext-install-"));
chmodSync(root, 0o777);
after(() => rmSync(root, { recursive: true, force: true }));

// A user with an empty home, who is never root. The settings that lead to the registries stay.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(npm_|NODE_OPTIONS|NODE_TEST|XDG_|LAYTEXT_)/.test(name),
);
const env = { ...Object.fromEntries(inherited), HOME: join(root, "home") };
const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, ...user, encoding: "utf8", stdio: "pipe" });

const [{ filename }] = JSON.parse(
  execFileSync("npm", ["pack", "--json", "--ignore-scripts", "--pack-destination", root], { encoding: "utf8" }),
);
execFileSync("git", ["bundle", "create", "-q", join(root, "bundle"), "HEAD"]);
run(root, "mkdir", "home");
run(root, "git", "clone", "-q", "bundle", "clone");
copyFileSync("examples/invoice.pdf", join(root, "invoice.pdf"));

const PROGRAM = `import { load, schemas } from "laytext";
const { ok, data } = await (await load()).extract("a.pdf", schemas.invoice);
export const total: number = ok ? data.total : 0;
// @ts-expect-error
export const wrong: number = data.seller;`;

for (const [name, source] of [
  ["tarball", join(root, filename)],
  ["git URL", `git+file://${join(root, "clone")}`],
]) {
  for (const ignored of [false, true]) {
    test(`from the ${name}, with install scripts ${ignored ? "off" : "on"}, the main job runs and the types resolve`, () => {
      const cwd = join(root, `${name[0]}-${ignored}`);
      mkdirSync(cwd);
      chmodSync(cwd, 0o777);
      run(cwd, "npm", "install", "--prefix=.", "--no-audit", `--ignore-scripts=${ignored}`, source);
      assert.match(run(cwd, "npx", "--no", "laytext", "ask", "../invoice.pdf", "What is the total?"), /^£?2,658\.00\n/);
      assert.throws(() => run(cwd, "npx", "--no", "laytext", "mcp", "."), /PACKAGE_MISSING/);
      writeFileSync(join(cwd, "program.mts"), PROGRAM);
      const flags = "--noEmit --strict --skipLibCheck --module nodenext --target esnext".split(" ");
      execFileSync(resolve("node_modules/.bin/tsc"), [...flags, "program.mts"], { cwd });
      rmSync(cwd, { recursive: true });
    });
  }
}
