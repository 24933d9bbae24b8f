import { BookOpen, Files } from "lucide-preact";
import { Page } from "../ui/page";
import { href, navigate, route } from "../ui/route";
import { Segmented } from "../ui/segmented";
import { Book } from "./book";
import { Sheets } from "./sheets";
import "./print.css";

const KINDS = [
  { value: "print", label: "Sheets", icon: Files },
  { value: "print/book", label: "A book", icon: BookOpen },
];

export function Screen() {
  const isBook = route.value.rest === "book";
  const kind = (
    <Segmented
      label="What to print"
      hideLabel
      value={isBook ? "print/book" : "print"}
      options={KINDS}
      onChange={(path) => navigate(href(path))}
    />
  );
  return (
    <Page title="Print" wide actions={kind}>
      {isBook ? <Book /> : <Sheets />}
    </Page>
  );
}
