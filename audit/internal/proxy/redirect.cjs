// Node loads this before the audited tool. Older versions ignore the proxy
// variables, and so do many libraries, so every connection to a named host is
// turned toward the proxy here. The tool still checks the certificate against
// the name that it asked for.
"use strict";
const net = require("node:net");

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
  return Reflect.apply(connect, this, args);
};
