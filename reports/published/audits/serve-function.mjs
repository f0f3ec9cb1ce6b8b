// Serves any serverless function that is written as (req, res) with req.query,
// res.status and res.json, so that the http driver can ask it:
//
//     node serve-function.mjs FILE
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";

const { default: handler } = await import(pathToFileURL(process.argv[2]).href);

createServer((req, res) => {
  const query = Object.fromEntries(new URL(req.url ?? "/", "http://localhost").searchParams);
  const reply = Object.assign(res, {
    /** @param {number} code */
    status: (code) => Object.assign(res, { statusCode: code }),
    /** @param {unknown} body */
    json: (body) => res.setHeader("Content-Type", "application/json").end(JSON.stringify(body)),
  });
  handler(Object.assign(req, { query }), reply);
}).listen(Number(process.env.PORT), "127.0.0.1");
