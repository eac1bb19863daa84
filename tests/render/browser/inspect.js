// Usage: inspect.js chrome|firefox PROGRAM. For each line of JSON that it reads, it does one job and prints the result as a line.
const { readFileSync } = require("fs");
const { createInterface } = require("readline");
const puppeteer = require("puppeteer-core");

const [name, executablePath] = process.argv.slice(2);

// The page's policy would refuse a script tag.
const load = (page, script) => page.evaluate(readFileSync(require.resolve(script), "utf8") + ";null");

async function press(page, keys) {
  for (const chord of keys.map((each) => each.split("+"))) {
    for (const key of chord) await page.keyboard.down(key);
    for (const key of chord.reverse()) await page.keyboard.up(key);
  }
}

const jobs = {
  async faults(page) {
    await load(page, "./legibility.js");
    await page.evaluate(() => document.querySelectorAll("details").forEach((each) => (each.open = true)));
    const found = await page.evaluate(() => [...faults(), ...(matchMedia("print").matches ? [] : lostHeads())]);
    const plots = await page.evaluate(() => overPictures());
    await page.addStyleTag({ content: ".plot * { -webkit-text-fill-color: transparent; text-decoration: none !important }" });
    for (const { clip, samples } of plots) {
      await page.evaluate((top) => scrollTo(0, top), Math.floor(clip.y));
      const png = await page.screenshot({ clip, encoding: "base64", captureBeyondViewport: clip.height >= page.viewport().height });
      found.push(...(await page.evaluate((plot) => faintOver(plot), { samples, png })));
    }
    return [...new Set(found)];
  },

  // Calls one function of legibility.js.
  async measure(page, { what }) {
    await load(page, "./legibility.js");
    return page.evaluate(`${what}()`);
  },

  async axe(page) {
    await load(page, "axe-core/axe.min.js");
    // `faults` measures contrast, also where axe cannot.
    const options = { resultTypes: ["violations"], rules: { "color-contrast": { enabled: false } } };
    const { violations } = await page.evaluate((options) => axe.run(options), options);
    return violations.map((violation) => `${violation.id}: ${violation.nodes[0].html}`);
  },

  async print(page, { path, backgrounds = false, pageRanges, search }) {
    if (search) await page.type(".search input", search);
    await page.pdf({ path, printBackground: backgrounds, preferCSSPageSize: true, pageRanges });
    return path;
  },

  // Presses keys from a control, and gives the table's rows after each step.
  async keys(page, { selector, steps, table }) {
    const seen = [];
    if (selector) await page.focus(selector);
    for (const keys of steps) {
      await press(page, keys);
      const rows = await page.evaluate((table) => [...document.querySelectorAll(table)].filter((row) => row.checkVisibility()).map((row) => row.innerText), table);
      seen.push(rows.map((row) => row.replace(/\s+/g, " ").trim()));
    }
    return seen;
  },

  // Follows a link to the glossary and then the way back, and says what was in view each time.
  async thereAndBack(page, { selector }) {
    const isInView = (element) => element.getBoundingClientRect().top >= 0 && element.getBoundingClientRect().bottom <= innerHeight;
    const waysBack = () => [...document.querySelectorAll(".back")].filter((each) => each.checkVisibility());
    const link = (await page.$$(selector)).at(-1);
    await link.click();
    const back = await page.evaluateHandle(`(${waysBack})()[0]`);
    const title = await back.evaluateHandle((each) => each.closest(".entry").querySelector("h3"));
    const there = { entry: await title.evaluate((each) => each.textContent), there: await title.evaluate(isInView) };
    const ways = await page.evaluate(`(${waysBack})().length`);
    await back.click();
    return { ...there, ways, back: await link.evaluate(isInView), waysLeft: await page.evaluate(`(${waysBack})().length`) };
  },
};

const started = new Map();

// Firefox takes its colour scheme only as it starts, so it runs once for each.
async function tab(scheme, media) {
  const key = name === "firefox" ? scheme : "either";
  if (!started.has(key)) {
    const browser = await puppeteer.launch({
      browser: name,
      executablePath,
      args: name === "chrome" && process.getuid?.() === 0 ? ["--no-sandbox"] : [],
      // Scroll bars take no room, as on a phone.
      extraPrefsFirefox: { "layout.css.prefers-color-scheme.content-override": scheme === "dark" ? 0 : 1, "ui.useOverlayScrollbars": 1 },
    });
    started.set(key, await browser.newPage());
  }
  const page = started.get(key);
  await page.goto("about:blank");
  if (name === "chrome") {
    // Puppeteer's two calls for these undo each other.
    page.session ??= await page.createCDPSession();
    await page.session.send("Emulation.setEmulatedMedia", { media, features: [{ name: "prefers-color-scheme", value: scheme }] });
  }
  return page;
}

(async () => {
  for await (const line of createInterface({ input: process.stdin })) {
    const { job, url, width = 1280, scheme = "light", media = "", css, ...rest } = JSON.parse(line);
    const page = await tab(scheme, media);
    await page.setViewport({ width, height: 1200 });
    await page.goto(url);
    if (css) await page.addStyleTag({ content: css });
    console.log(JSON.stringify(await jobs[job](page, rest).catch(String)));
  }
  for (const page of started.values()) await page.browser().close();
})();
