// The whole loop through the TypeScript SDK: the agent over HTTP, the person's assistant over stdio.
const assert = require("node:assert");
const { Client } = require("@modelcontextprotocol/sdk/client/index.js");
const { StdioClientTransport } = require("@modelcontextprotocol/sdk/client/stdio.js");
const { StreamableHTTPClientTransport } = require("@modelcontextprotocol/sdk/client/streamableHttp.js");

const { program, url, agentToken, personToken, decision } = JSON.parse(process.argv[2]);

async function connected(transport) {
  const client = new Client({ name: "loop", version: "1" });
  await client.connect(transport);
  client.use = async (name, args) => JSON.parse((await client.callTool({ name, arguments: args })).content[0].text);
  return client;
}

(async () => {
  const requestInit = { headers: { Authorization: `Bearer ${agentToken}` } };
  const agent = await connected(new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit }));
  const env = { SAYSO_URL: url, SAYSO_TOKEN: personToken };
  const person = await connected(new StdioClientTransport({ command: program, args: ["mcp"], env }));
  assert((await agent.listTools()).tools.some((tool) => tool.name === "inform"));
  const { id } = await agent.use("ask", { ask: "cto", decision });
  const woken = agent.use("wait", { id });
  await person.use("answer", { id, choice: "broker" });
  assert.equal((await woken).answer.choice, "broker");
  assert.equal((await agent.use("finish_turn", {})).code, "turn_held");
  assert.equal((await agent.use("inform", { id })).promise.status, "delivered");
  console.log(JSON.stringify(await agent.use("finish_turn", {})));
  await Promise.all([agent.close(), person.close()]);
})();
