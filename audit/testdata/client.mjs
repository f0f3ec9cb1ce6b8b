// Pages today's feed at its real address: client.mjs fetch|agent SCHEME
import dns from "node:dns";
import https from "node:https";
import { json } from "node:stream/consumers";

// No name resolves, so a connection that does not go to the proxy goes nowhere.
dns.lookup = (host) => {
  console.error(`not through the proxy: ${host}`);
  process.exit(1);
};

const [library, scheme] = process.argv.slice(2);

async function get(url) {
  if (library === "fetch") return (await fetch(url)).json();
  // An agent of its own ignores the proxy variables in every version of Node.
  return json(await new Promise((resolve, reject) => https.get(url, { agent: new https.Agent() }, resolve).on("error", reject)));
}

let rows = 0;
for (let page = 1, total = 1; rows < total; page++) {
  const { response } = await get(
    `${scheme}://apis.data.go.kr/B552845/katRealTime2/trades2?serviceKey=${process.env.DATA_GO_KR_API_KEY}` +
      `&numOfRows=1000&pageNo=${page}&cond[trd_clcln_ymd::EQ]=${new Date().toISOString().slice(0, 10)}`,
  );
  rows += response.body.items.item.length;
  total = response.body.totalCount;
}

await get(`${scheme}://elsewhere.invalid/`).catch(() => console.log(`${rows} rows, other host refused`));
