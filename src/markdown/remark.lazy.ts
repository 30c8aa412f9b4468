import type { Root } from "mdast";
import { frontmatterFromMarkdown } from "mdast-util-frontmatter";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { frontmatter } from "micromark-extension-frontmatter";
import { gfmTable } from "micromark-extension-gfm-table";
import { remark } from "remark";
import type { Data } from "unified";

const parserWith = (data: Data) => remark().data(data).freeze();

const parsers = {
  body: parserWith({}),
  start: parserWith({
    micromarkExtensions: [frontmatter()],
    fromMarkdownExtensions: [frontmatterFromMarkdown()],
  }),
  table: parserWith({ micromarkExtensions: [gfmTable()], fromMarkdownExtensions: [gfmTableFromMarkdown()] }),
};

/** Parses a stretch of a file. Frontmatter is only possible at its `start`; tables are read on request. */
export function parseMarkdown(text: string, stretch: "start" | "body" | "table"): Root {
  return parsers[stretch].parse(text);
}
