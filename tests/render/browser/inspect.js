// Usage: inspect.js CHROMIUM. For each line of JSON that it reads, it does one job and prints the result as a line.
const { createInterface } = require("readline");
const { chromium } = require("playwright-core");

const jobs = {
  async faults(page) {
    await page.addScriptTag({ path: require.resolve("./legibility.js") });
    await page.evaluate(() => document.querySelectorAll("details").forEach((each) => (each.open = true)));
    const found = await page.evaluate(() => [...faults(), ...(matchMedia("print").matches ? [] : lostHeads())]);
    const plots = await page.evaluate(() => overPictures());
    await page.addStyleTag({ content: ".plot * { -webkit-text-fill-color: transparent; text-decoration: none !important }" });
    for (const { clip, samples } of plots) {
      await page.evaluate((top) => scrollTo(0, top), Math.floor(clip.y));
      const y = clip.y - (await page.evaluate(() => scrollY));
      const png = (await page.screenshot({ clip: { ...clip, y } })).toString("base64");
      found.push(...(await page.evaluate((plot) => faintOver(plot), { samples, png })));
    }
    return [...new Set(found)];
  },

  async axe(page) {
    await page.addScriptTag({ path: require.resolve("axe-core") });
    // `faults` measures contrast, also where axe cannot.
    const options = { resultTypes: ["violations"], rules: { "color-contrast": { enabled: false } } };
    const { violations } = await page.evaluate((options) => axe.run(options), options);
    return violations.map((violation) => `${violation.id}: ${violation.nodes[0].html}`);
  },

  async print(page, { path, backgrounds }) {
    await page.pdf({ path, printBackground: backgrounds, preferCSSPageSize: true, pageRanges: "1-4" });
    return path;
  },

  // Presses keys from a control, and gives the table's rows after each step. It has a page of its own, as the
  // others ignore the policy that must allow the script.
  async keys(shared, { selector, steps, table, script = true }) {
    const page = await shared.context().browser().newPage({ javaScriptEnabled: script });
    await page.goto(shared.url());
    const seen = [];
    if (selector) await page.locator(selector).first().focus();
    for (const keys of steps) {
      for (const key of keys) await page.keyboard.press(key);
      const rows = await page.locator(table).filter({ visible: true }).allInnerTexts();
      seen.push(rows.map((row) => row.replace(/\s+/g, " ").trim()));
    }
    await page.close();
    return seen;
  },

  // Follows a link to the glossary and then the way back, and says what was in view each time.
  async thereAndBack(page, { selector }) {
    const isInView = (element) => element.getBoundingClientRect().top >= 0 && element.getBoundingClientRect().bottom <= innerHeight;
    const link = page.locator(selector).last();
    await link.click();
    const back = page.locator(".back:visible");
    const title = page.locator(".entry", { has: back }).locator("h4");
    const there = { entry: await title.textContent(), there: await title.evaluate(isInView) };
    await back.click();
    return { ...there, back: await link.evaluate(isInView), waysLeft: await back.count() };
  },
};

(async () => {
  const browser = await chromium.launch({ executablePath: process.argv[2] });
  const page = await browser.newPage({ bypassCSP: true });
  page.setDefaultTimeout(20_000);
  for await (const line of createInterface({ input: process.stdin })) {
    const { job, url, width = 1280, scheme = "light", media = null, css, ...rest } = JSON.parse(line);
    await page.goto("about:blank");
    await page.setViewportSize({ width, height: 1200 });
    await page.emulateMedia({ media, colorScheme: scheme });
    await page.goto(url);
    if (css) await page.addStyleTag({ content: css });
    console.log(JSON.stringify(await jobs[job](page, rest).catch(String)));
  }
  await browser.close();
})();
