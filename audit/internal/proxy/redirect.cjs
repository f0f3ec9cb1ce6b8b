// Node loads this before the audited tool. Older versions ignore the proxy
// variables, and so do many libraries, so every connection to a named host is
// turned toward the proxy here. The tool still checks the certificate against
// the name that it asked for.
//
// The tool's clock is shifted, its sleeps are cut short and, while a request is
// to go unanswered, so are its time limits.
"use strict";
const channels = require("node:diagnostics_channel");
const fs = require("node:fs");
const net = require("node:net");
const timers = require("node:timers/promises");

const shift = 1000 * Number(process.env.ASSAY_CLOCK_SHIFT);
const limit = 1000 * Number(process.env.ASSAY_TIME_LIMIT ?? 0);
// A sleep of a length between these takes the first. A longer one is a schedule.
const [nap, longestSleep] = [10, 600_000];

/** @param {number} ms */
const note = (ms) => fs.appendFileSync(String(process.env.ASSAY_SLEEPS), `${ms / 1000}\n`);
/** @param {number} ms */
const hurried = (ms) => (limit && ms > limit ? limit : ms);

/**
 * @param {net.TcpSocketConnectOpts} options
 * @param {boolean} encrypted
 * @returns {net.TcpSocketConnectOpts}
 */
function redirect(options, encrypted) {
  if (!options.host || /^(localhost|127\.[\d.]+|0\.0\.0\.0|::1?)$/.test(options.host)) return options;
  const [host, port] = String(process.env[encrypted ? "ASSAY_PROXY_TLS" : "ASSAY_PROXY_PLAIN"]).split(":");
  return { ...options, host, port: Number(port) };
}

const connect = net.Socket.prototype.connect;

/**
 * @this {net.Socket}
 * @param {...any} args
 * @returns {net.Socket}
 */
net.Socket.prototype.connect = function (...args) {
  // net.connect passes its arguments on as one array, which must keep its identity.
  const given = Array.isArray(args[0]) ? args[0] : args;
  if (typeof given[1] === "string") given.splice(0, 2, { port: given[0], host: given[1] });
  if (given[0] && typeof given[0] === "object") given[0] = redirect(given[0], "encrypted" in this);
  note(0);
  return Reflect.apply(connect, this, args);
};

if (shift) {
  const now = Date.now;
  Date.now = () => now() + shift;
  globalThis.Date = new Proxy(Date, {
    construct: (real, args, derived) => Reflect.construct(real, args.length ? args : [Date.now()], derived),
    apply: () => String(new Date()),
  });
}

const underWay = new Set();
channels.subscribe("undici:request:create", (/** @type {any} */ { request }) => request.method === "CONNECT" || underWay.add(request));
for (const end of ["trailers", "error"]) channels.subscribe(`undici:request:${end}`, (/** @type {any} */ { request }) => underWay.delete(request));
channels.subscribe("http.client.request.start", (/** @type {any} */ { request }) => {
  underWay.add(request);
  request.once("close", () => underWay.delete(request));
});

// A timer that only resolves a promise is a sleep, unless it races a request.
const setTimer = setTimeout;
globalThis.setTimeout = Object.defineProperties((/** @type {Function} */ callback, ms = 0, /** @type {any[]} */ ...args) => {
  if (ms <= nap || ms > longestSleep || callback.name || !String(callback).includes("[native code]")) return setTimer(callback, hurried(ms), ...args);
  const due = performance.now() + hurried(ms);
  const timer = setTimer(() => {
    if (underWay.size && performance.now() < due) return void timer.refresh();
    note(ms);
    callback(...args);
  }, nap);
  return timer;
}, Object.getOwnPropertyDescriptors(setTimer));
const sleep = timers.setTimeout;
timers.setTimeout = (ms, value, options) => (options ? sleep(hurried(Number(ms)), value, options) : new Promise((wake) => setTimeout(wake, ms, value)));

if (limit) {
  const [abortAfter, socketTimeout, request] = [AbortSignal.timeout, net.Socket.prototype.setTimeout, globalThis.fetch];
  AbortSignal.timeout = (ms) => abortAfter(hurried(ms));
  net.Socket.prototype.setTimeout = function (ms, callback) {
    return socketTimeout.call(this, hurried(ms), callback);
  };
  // Node's fetch gives up by itself after five minutes.
  if (request) {
    globalThis.fetch = (to, options) => {
      const own = new AbortController();
      setTimer(() => own.abort(new TypeError("fetch failed")), 2 * limit).unref();
      return request(to, { ...options, signal: options?.signal ? AbortSignal.any([options.signal, own.signal]) : own.signal });
    };
  }
}
require("node:module").syncBuiltinESMExports();
