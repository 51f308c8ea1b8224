package llm

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hearsay/cognition"
	"hearsay/cognition/instinct/english"
	"hearsay/npc"
)

// mostItem is the longest that one memory or fact runs in a prompt, in characters.
const mostItem = 240

// brief makes any text one line of a prompt.
func brief(text string) string { return cognition.Tidy(text, mostItem) }

// keyName makes a name fit to be part of a JSON key.
func keyName(name string) string {
	return cmp.Or(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }), "_"), "someone")
}

func lowerWords(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
}

// mentions reports whether the text has the phrase in it as whole words, in any letter case.
func mentions(text, phrase string) bool {
	want := strings.Join(lowerWords(phrase), " ")
	return want != "" && strings.Contains(" "+strings.Join(lowerWords(text), " ")+" ", " "+want+" ")
}

var (
	participle = regexp.MustCompile(`^(?:\S+ )?\S+ing\b|^$`)
	lastClause = regexp.MustCompile(`^(\S+ .*\S) (?:and|as|while|to|for|with|at|in|on|from|by|about|before|after)\b.*`)
	pictures   = regexp.MustCompile(`[\p{So}\x{1F300}-\x{1FAFF}\x{FE0F}\x{200D}]`)
)

// doing fits a phrase between "is" and "at" its place, so it drops any of those places from the end.
func doing(text string, places ...string) string {
	if utf8.RuneCountInString(text) >= longestActivity { // cut off by the schema
		text, _, _ = strings.Cut(lastClause.ReplaceAllString(text, "$1"), ",")
	}
	text = strings.Join(strings.Fields(pictures.ReplaceAllString(direction.ReplaceAllString(text, " "), " ")), " ")
	for _, place := range places {
		for _, preposition := range []string{" at ", " in ", " through ", " around "} {
			text = strings.TrimSuffix(text, preposition+place)
		}
	}
	if text = uncapitalised(text); participle.MatchString(text) {
		return text
	}
	if verb, _, _ := strings.Cut(text, " "); verb != text && (english.Base(verb) != verb || english.Verb(verb)) {
		return english.Gerund(english.Base(verb)) + text[len(verb):]
	}
	return "going to " + text
}

func uncapitalised(text string) string {
	text = strings.TrimRight(strings.TrimSpace(text), " ,-")
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToLower(first)) + text[size:]
}

var (
	// A direction that is still open runs to the end of the text, so that a draft never shows one.
	direction = regexp.MustCompile(`\*[^*]*(?:\*|$)|\([^)]*(?:\)|$)|\[[^\]]*(?:\]|$)|（[^）]*(?:）|$)|<\|.*`)
	emphasis  = regexp.MustCompile(`([\pL,] )\*(\pL+)\*`)
	nextLabel = regexp.MustCompile(`\n\s*(?:\p{Lu}[\pL'.-]* ?){1,3}:|\n\s*(?:---|###)`)
	looseMark = regexp.MustCompile(` ([,.])`)
)

// spoken keeps only what the speaker says aloud: no name before it, no stage directions or quotation marks,
// and not the lines that a model goes on to write for others. The names are those of everyone present.
func spoken(text string, names []string) string {
	text = emphasis.ReplaceAllString(strings.ReplaceAll(text, "**", ""), "$1$2")
	text = strings.TrimSpace(direction.ReplaceAllString(text, " "))
	if label, rest, ok := strings.Cut(text, ":"); ok && slices.ContainsFunc(names, func(n string) bool { return mentions(n, label) }) {
		text = strings.TrimSpace(rest)
	}
	if at := nextLabel.FindStringIndex(text); at != nil {
		text = text[:at[0]]
	}
	for _, name := range names {
		first, _, _ := strings.Cut(name, " ")
		text, _, _ = strings.Cut(text, " "+name+":")
		text, _, _ = strings.Cut(text, " "+first+":")
	}
	if strings.HasPrefix(text, `"`) || strings.HasPrefix(text, "“") {
		text = quoted(text)
	} else if strings.Count(text, `"`) == 1 { // a model that meant to close its JSON string, and escaped the quote
		text = strings.TrimSuffix(strings.TrimRight(text, ", \t"), `"`)
	}
	return looseMark.ReplaceAllString(cognition.Tidy(text, 4*cognition.MaxSpeech), "$1")
}

// run is how many words in a row make a repetition.
const run = 5

// loops reports whether a line has the same run of words twice, as when a small model gets stuck.
func loops(line string) bool {
	said := lowerWords(line)
	for i := range len(said) - run {
		if mentions(strings.Join(said[i+run:], " "), strings.Join(said[i:i+run], " ")) {
			return true
		}
	}
	return false
}

// unrepeated drops the sentences of a line that mostly say again what has been said, unless that is all of them.
func unrepeated(line string, before []npc.Line) string {
	var said, kept string
	for _, l := range before {
		said += " " + l.Text
	}
	for _, s := range sentence.FindAllString(line, -1) {
		ws, echo := lowerWords(s), false
		for i, n := 0, max(run, (2*len(ws)+2)/3); i+n <= len(ws) && !echo; i++ {
			echo = mentions(said+kept, strings.Join(ws[i:i+n], " "))
		}
		if !echo {
			kept += s
		}
	}
	return cmp.Or(strings.TrimSpace(kept), line)
}

// claim keeps a retold rumour only if it is the claim itself, and not a report that someone here made it.
func claim(text string, names []string) string {
	for _, name := range names {
		if first, _, _ := strings.Cut(name, " "); strings.HasPrefix(text, first) && (narrates(text, name) || narrates(text, first)) {
			return ""
		}
	}
	return spoken(text, names)
}

// quoted drops the narration from speech written as in a story: "Yes," she says, "gladly."
func quoted(text string) string {
	var speech []string
	for i, part := range strings.Split(strings.NewReplacer("“", `"`, "”", `"`).Replace(text), `"`) {
		if i%2 == 1 {
			speech = append(speech, part)
		}
	}
	return strings.TrimRight(strings.Join(speech, " "), ", ")
}

// wholeSentences shortens text to the sentences that end within the limit, if any do.
func wholeSentences(text string, limit int) string {
	text = cognition.Tidy(text, limit)
	if end := strings.LastIndexAny(text, ".!?。！？"); end > 0 {
		_, size := utf8.DecodeRuneInString(text[end:])
		return text[:end+size]
	}
	return text
}

// within mends text that a schema's limit has cut off, by going back to the end of a sentence, or else of a clause.
func within(text string, limit int) string {
	if utf8.RuneCountInString(text) < limit {
		return text
	}
	if clauses, _, ok := strings.CutLast(text, ", "); ok && !strings.ContainsAny(text, ".!?。！？") {
		return clauses + "."
	}
	return wholeSentences(text, cognition.MaxSpeech)
}
