package english

import (
	"slices"
	"strings"

	"hearsay/npc"
)

// Role is someone's part in a conversation.
type Role uint8

// The roles.
const (
	Absent Role = iota
	Speaker
	Listener
)

// Person is someone whom a text may name.
type Person struct {
	*npc.Persona
	Role Role
	// Implied is set if the text may call them "she" or "he" without having named them.
	Implied bool
}

type form uint8

const (
	subject form = iota
	object
	possessive
	reflexive
)

func (r Role) pronoun(f form) string {
	if r == Speaker {
		return [...]string{"I", "me", "my", "myself"}[f]
	}
	return [...]string{"you", "you", "your", "yourself"}[f]
}

// Spoken turns a third-person text into what one of the people would say: their own name and pronouns
// become "I", the listener's "you", and anyone else is called by their first name.
func Spoken(text string, people ...Person) string {
	ws := Split(text)
	var named []*Person
	for i := range people {
		if people[i].Implied {
			named = append(named, &people[i])
		}
	}
	var actor *Person // the subject of the clause
	for i := range ws {
		p, f := ws.name(i, people)
		if p != nil {
			named = append(named, p)
		} else if p, f = ws.referent(i, named, actor); p == nil {
			if actor != nil && actor.Role != Absent && ws.continues(i) {
				ws[i].Text = agree(ws[i].Lower, actor.Role)
			} else if ws[i].EndsSentence() || Finite(ws[i].Lower) && !ws.followsPerson(i) && !ws.continues(i) && List("is are was were has").Has(ws[i].Lower) {
				actor = nil
			}
			continue
		}
		if f == subject {
			actor = p
		}
		if p.Role != Absent {
			ws.voice(i, p.Role, f)
		}
	}
	ws.putSelfLast()
	return ws.String()
}

// putSelfLast turns "I and Bo" into "Bo and I".
func (ws Words) putSelfLast() {
	for i := range ws {
		and := ws.after(i)
		if ws[i].Text != "I" || ws[i].After != "" || ws.At(and) != "and" {
			continue
		}
		end := and + 1
		for end < len(ws) && (ws[end].Text == "" || ws[end].Text == "you" || ws[end].Capitalised()) && ws[end].After == "" {
			end++
		}
		if end > and+1 {
			copy(ws[i:end], slices.Concat(ws[and+1:end], ws[i+1:and+1], ws[i:i+1]))
		}
	}
}

// Ambiguous reports whether a text about two people has a pronoun that could mean either.
func Ambiguous(text string, a, b *npc.Persona) bool {
	plain := Plain(text)
	pronouns := func(p npc.Pronoun) List { return List(p.Subject() + " " + p.Object() + " " + p.Possessive()) }
	plural := (a.Pronoun.Subject() == "they" || b.Pronoun.Subject() == "they") && pronouns("they").In(plain)
	return plural || a.Pronoun.Subject() == b.Pronoun.Subject() && pronouns(a.Pronoun).In(plain) || List("each both neither one").In(plain)
}

// name recognises one of the people at i, and cuts a full name down to the first.
func (ws Words) name(i int, people []Person) (*Person, form) {
	for n := range people {
		p := &people[n]
		parts := strings.Fields(p.Name)
		if len(parts) == 0 || strings.TrimSuffix(ws[i].Text, "'s") != parts[0] {
			continue
		}
		last := i + len(parts) - 1
		if last > i && last < len(ws) && strings.TrimSuffix(ws[last].Text, "'s") == parts[len(parts)-1] {
			ws[i].After, ws[i].Possessive = ws[last].After, ws[last].Possessive
			if ws[i].Text = parts[0]; ws[i].Possessive {
				ws[i].Text += "'s"
			}
			clear(ws[i+1 : last+1])
		} else if ws[i].After == "" && i+1 < len(ws) && ws[i+1].Capitalised() && ws[i+1].Text != "I" {
			continue // a namesake, or a place such as "Ada's Bakery"
		}
		switch before := ws.before(i); {
		case ws[i].Possessive:
			return p, possessive
		case ws.opens(i), ws[i].After == "" && Finite(ws.At(ws.verbAfter(i))) && (!prepositions.Has(before) || List("since until after before as").Has(before)):
			return p, subject
		case i > 1 && ws[i-2].After == "," && List("and but").Has(before) && ws[i].After == "" && strings.HasSuffix(ws.At(ws.verbAfter(i)), "s"):
			return p, subject // of a verb that the lists do not have
		}
		return p, object
	}
	return nil, 0
}

// referent decides whom a third-person pronoun at i means: the subject of the clause if it can, unless the
// pronoun is the object.
func (ws Words) referent(i int, named []*Person, actor *Person) (*Person, form) {
	word, _, _ := strings.Cut(ws[i].Lower, "'")
	next := ws.At(ws.after(i))
	alone := ws[i].After != "" || next == "" || Common(next) && !adverbs.Has(next)
	var pronoun npc.Pronoun = "she"
	var f form
	switch word {
	case "she":
	case "her":
		if f = possessive; alone {
			f = object
		}
	case "herself":
		f = reflexive
	case "he":
		pronoun = "he"
	case "him":
		pronoun, f = "he", object
	case "his":
		pronoun, f = "he", possessive
	case "himself":
		pronoun, f = "he", reflexive
	case "they":
		pronoun = "they"
	case "their":
		pronoun, f = "they", possessive
	case "themselves", "themself":
		pronoun, f = "they", reflexive
	default:
		return nil, 0
	}
	fits := func(p *Person) bool { return p.Pronoun.Subject() == string(pronoun) }
	if actor != nil && fits(actor) && f != object {
		return actor, f
	}
	n := slices.IndexFunc(named, func(p *Person) bool { return fits(p) && p != actor })
	if n < 0 {
		n = slices.IndexFunc(named, func(p *Person) bool { return fits(p) && (p.Implied || prepositions.Has(ws.before(i))) })
	}
	if n < 0 {
		return nil, 0
	}
	return named[n], f
}

// voice puts "I" or "you" at i, and makes its verb agree.
func (ws Words) voice(i int, role Role, f form) {
	w, next := &ws[i], ws.after(i)
	short := w.Possessive && f == subject // "she's"
	opens := i > 0 && ws.opens(i)
	w.Text = role.pronoun(f)
	switch {
	case f == possessive && (w.After != "" || next == len(ws)):
		w.Text = [...]string{Speaker: "mine", Listener: "yours"}[role]
	case f != subject:
	case short:
		w.Text += " " + agree("is", role)
	case ws.At(next) == "and":
	case ws.before(i) != "and" || !List("are were have").Has(ws.At(next)):
		if v := ws.verbAfter(i); v < len(ws) && w.After == "" && !ws[v].Capitalised() {
			if ws[v].Text = agree(ws[v].Lower, role); ws[v].Lower == "are" && role == Speaker {
				ws[v].Text = "am"
			}
		}
	}
	if opens {
		w.Text = Capital(w.Text)
	}
}

// after is the position of the next word that is still there.
func (ws Words) after(i int) int {
	for i++; i < len(ws) && ws[i].Text == ""; i++ {
	}
	return i
}

// before is the last word that is still there, adverbs aside.
func (ws Words) before(i int) string { return ws.At(ws.previous(i)) }

func (ws Words) previous(i int) int {
	for i--; i >= 0 && (ws[i].Text == "" || adverb(ws[i].Lower) && !ws[i].Capitalised()); i-- {
	}
	return i
}

func (ws Words) verbAfter(i int) int {
	for i = ws.after(i); i < len(ws)-1 && adverb(ws[i].Lower); {
		i = ws.after(i)
	}
	return i
}

func (ws Words) opens(i int) bool { return i == 0 || ws[i-1].EndsSentence() }

func (ws Words) followsPerson(i int) bool {
	p := ws.previous(i)
	return p >= 0 && (ws[p].Capitalised() || List("he she they").Has(ws[p].Lower) || ws[p].Text == "you")
}

// continues reports whether the word at i is a further verb of the same subject: "bakes bread and sells it".
func (ws Words) continues(i int) bool {
	p := ws.previous(i)
	likely := strings.HasSuffix(ws[i].Lower, "s") && ws[i].After == "" && List("the a an his her their out up").Has(ws.At(i+1))
	if p < 0 || !Finite(ws[i].Lower) && !likely {
		return false
	}
	joined := List("and but or so then yet").Has(ws[p].Lower) || strings.HasPrefix(ws[p].After, ",")
	return joined && (i+1 < len(ws) || Verb(Base(ws.At(p-1))))
}
