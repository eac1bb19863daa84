// Prints what axe-core finds in each file, at desktop and phone width. Usage: accessibility.js CHROMIUM FILE...
const { pathToFileURL } = require("url");
const { chromium } = require("playwright-core");

(async () => {
  const [executablePath, ...files] = process.argv.slice(2);
  const browser = await chromium.launch({ executablePath });
  const findings = [];
  for (const file of files) {
    for (const width of [1100, 375]) {
      const page = await browser.newPage({ viewport: { width, height: 900 }, bypassCSP: true });
      await page.goto(pathToFileURL(file).href);
      await page.addScriptTag({ path: require.resolve("axe-core") });
      findings.push(
        await page.evaluate(async () => [
          ...(await axe.run()).violations.map((violation) => `${violation.id}: ${violation.nodes[0].html}`),
          ...(document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : []),
        ]),
      );
    }
  }
  await browser.close();
  console.log(JSON.stringify(findings));
})();
