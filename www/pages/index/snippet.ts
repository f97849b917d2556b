import { queryOf } from "../query.js";

const LOCAL_HOST = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/;

/** The folder that an address means, ending in `/`, and what is wrong with it. */
export function readAddress(typed: string): { folder?: string; warning?: string } {
  const text = typed
    .trim()
    .replace(/[?#].*$/, "")
    .replace(/(^|\/)(standalone\.js|\w+\.html)$/, "$1");
  if (text === "")
    return { folder: "", warning: "With no address, the files must lie beside your page." };
  const folder = text.replace(/\/?$/, "/");
  const isBareHost = /^(localhost|[\w-]+(\.[\w-]+)+)(:\d+)?\//i.test(folder);
  const isOnDrive = /^[a-z]:[\\/]/i.test(folder);
  if (!isBareHost && !/^([a-z][\w+.-]*:|\/\/)/i.test(folder)) return { folder };
  try {
    const url = new URL(
      isOnDrive ? `file:///${folder}` : isBareHost ? `//${folder}` : folder,
      "https://host.invalid",
    );
    if (url.protocol === "file:" || LOCAL_HOST.test(url.hostname)) {
      const place = url.protocol === "file:" ? "a file on this computer" : "localhost";
      return {
        folder: url.href,
        warning: `This address is ${place}, which your readers cannot reach. Put the files on a web host and give its address.`,
      };
    }
    if (/^https?:$/.test(url.protocol)) return { folder: url.href };
  } catch {
    // The same advice fits an address that does not parse.
  }
  return { warning: "The address must start with https://, or be a path on your own site." };
}

export function snippet(way: string, folder: string, options: Record<string, string>): string {
  if (way === "iframe") {
    const source = escaped(`${folder}embed.html${queryOf(options)}`);
    return `<iframe src="${source}" title="A backtracking search" width="100%" height="680" frameborder="0" allow="clipboard-write"></iframe>`;
  }
  const attributes = Object.entries(options).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  return `<script src="${escaped(folder)}standalone.js"></script>\n<unchoose-player${attributes.join("")}></unchoose-player>`;
}

function escaped(text: string): string {
  return text
    .replaceAll("&", "&amp;")
    .replace(/["<>\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}
