// Reads source code for the messages that it translates, and for English that it would show as it is.
import ts from 'typescript';

export interface Found {
  text: string;
  node: ts.Node;
}

export interface Message extends Found {
  /** The names of the values that the call passes, where they can be seen. */
  given?: string[];
}

/** Calls whose first argument is a message. */
const TRANSLATORS = ['t', 't.rich', 'msg', 'phrase', 'fieldMessage'];

/** These write English whatever the page's language. `t` has a method for each. */
const ENGLISH_FORMATS =
  /^(errorMessage|format(Clock|Count|Date|DateTime|Day|Duration|Hours|Price|RelativeDay|Time|TimeRange))$/;

/** Whatever these hold is read by people, even one word in lower case. */
const SPOKEN_ATTRIBUTES = /^(alt|title|label|placeholder|hint|text|aria-(label|roledescription|valuetext))$/;
const TECHNICAL_NAMES = /^(rel|sizes|allow|autoComplete|d|viewBox|transform|className|style|summary|@type)$/;

/** A capitalised word, or a word beside a space. Code's own strings are seldom either. */
const PROSE = /(^|[\s(“"])[A-Z][a-z]+(?![\w-]*[A-Z/_])|(^|\s)[a-z]{2,}[,.]? | [a-z]{2,}[.…]?$/;
const DATE_PATTERN = /^(EEE, )?(d )?MMM( yyyy)?$/;
const CSS = /\w:(enabled|not)|\d(px|vw|fr|ms|deg)\b|var\(--|^[.:[]\S|\]/;

/** A comment that starts with this, and gives its reason, excuses the statement or property below it. */
const EXCUSE = /^\/[/*]+ Not translated: \S/;

const isText = ts.isStringLiteralLike;

/** The texts that an argument can come to. */
function choicesOf(node: ts.Node | undefined): ts.StringLiteralLike[] {
  if (!node) return [];
  if (ts.isParenthesizedExpression(node)) return choicesOf(node.expression);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(choicesOf);
  return isText(node) ? [node] : [];
}

function namesIn(values: ts.Node | undefined): string[] | undefined {
  if (!values) return [];
  if (!ts.isObjectLiteralExpression(values) || values.properties.some(ts.isSpreadAssignment))
    return undefined;
  return values.properties.map(({ name }) => name?.getText() ?? '');
}

function isCode(node: ts.Node, source: string): boolean {
  const comments = ts.getLeadingCommentRanges(source, node.pos) ?? [];
  return (
    (!ts.isSourceFile(node) && comments.some(({ pos, end }) => EXCUSE.test(source.slice(pos, end)))) ||
    ts.isImportDeclaration(node) ||
    ts.isTypeNode(node) ||
    (ts.isCallExpression(node) &&
      /\.(closest|matches|querySelector(All)?)$/.test(node.expression.getText())) ||
    ts.isTaggedTemplateExpression(node) ||
    (ts.isNewExpression(node) && /^(Error|Intl\.\w+)$/.test(node.expression.getText())) ||
    ((ts.isJsxAttribute(node) || ts.isPropertyAssignment(node)) &&
      TECHNICAL_NAMES.test(node.name.getText().replaceAll("'", '')))
  );
}

function isEnglish(node: ts.StringLiteralLike | ts.TemplateExpression, text: string): boolean {
  const { parent } = node;
  const isCompared = ts.isBinaryExpression(parent) && /^[!=]==$/.test(parent.operatorToken.getText());
  const isKey = ts.isPropertyAssignment(parent) && parent.name === node;
  if (isCompared || isKey || ts.isCaseClause(parent) || ts.isElementAccessExpression(parent)) return false;

  let holder = parent;
  while (ts.isConditionalExpression(holder) || ts.isBinaryExpression(holder)) holder = holder.parent;
  if (ts.isJsxExpression(holder) && ts.isJsxAttribute(holder.parent)) holder = holder.parent;
  const isShown =
    ts.isJsxExpression(holder) ||
    (ts.isJsxAttribute(holder) && SPOKEN_ATTRIBUTES.test(holder.name.getText()));
  return isShown ? /[a-z]{2}/.test(text) : PROSE.test(text) && !CSS.test(text) && !DATE_PATTERN.test(text);
}

/** Whether a text of the API's is handed to a refusal, or is named as its message. */
export function isRefusal({ node }: Found): boolean {
  const holds = (holder: ts.Node): boolean =>
    ts.isCallExpression(holder) || ts.isNewExpression(holder)
      ? /^(ApiError|conflict|deadLink|invalid|notAllowed|phrase|signedOut|tooOften)$/.test(
          holder.expression.getText(),
        )
      : (ts.isVariableDeclaration(holder) || ts.isPropertyAssignment(holder)) &&
        /^(message|[A-Z_]+)$/.test(holder.name.getText()) &&
        holder === node.parent;
  return Boolean(ts.findAncestor(node, holds));
}

export function scan(file: string, source: string): { messages: Message[]; english: Found[] } {
  const messages: Message[] = [];
  const english: Found[] = [];

  function visit(node: ts.Node): void {
    if (isCode(node, source) || messages.some((message) => message.node === node)) return;
    if (ts.isCallExpression(node)) {
      const name = node.expression.getText();
      const [first, second] = node.arguments;
      const texts = TRANSLATORS.includes(name) ? first : name === 't.error' ? second : undefined;
      const given = name === 'msg' || name === 't.error' ? undefined : namesIn(second);
      messages.push(...choicesOf(texts).map((choice) => ({ text: choice.text, node: choice, given })));
      if (ENGLISH_FORMATS.test(name)) english.push({ text: `${name}()`, node });
    } else if (ts.isJsxText(node)) {
      if (/[a-z]|\bA\b/.test(node.text.replace(/&\w+;/g, ''))) english.push({ text: node.text.trim(), node });
    } else if (isText(node) || ts.isTemplateExpression(node)) {
      const text = isText(node)
        ? node.text
        : [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join('{}');
      if (isEnglish(node, text)) english.push({ text, node });
    }
    node.forEachChild(visit);
  }

  visit(ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true));
  return { messages, english };
}
