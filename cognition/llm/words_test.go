package llm

import (
	"testing"

	"hearsay/npc"
)

func TestARetoldRumourIsOnlyTheClaim(t *testing.T) {
	for written, want := range map[string]string{
		"Mo tells Kit that the mill is haunted": "",
		"Mo's mill is haunted (a headline)":     "Mo's mill is haunted",
	} {
		if got := claim(written, []string{"Mo Reed", "Kit Lowe"}); got != want {
			t.Errorf("%q became %q", written, got)
		}
	}
}

func TestAnActivityLeavesItsPlaceToTheSpot(t *testing.T) {
	for written, want := range map[string]string{
		"Jogging through The Green":                                               "jogging",
		"warming the pot ☕️ (stove) for coffee":                                   "warming the pot for coffee",
		"reading in silence at The Mill":                                          "reading in silence",
		"checking the long list of overdue books against the shelf for any missi": "checking the long list of overdue books against the shelf",
		"dusts the shelves":                                                       "dusting the shelves",
		"go to church":                                                            "going to church",
		"lunch":                                                                   "going to lunch",
	} {
		if got := doing(written, "The Green", "The Mill"); got != want {
			t.Errorf("%q became %q", written, got)
		}
	}
}

func TestALineThatNarratesItsSpeakerIsCaught(t *testing.T) {
	for line, want := range map[string]bool{"Mo greets Kit.": true, "Well, Mo believes it.": true, "I'm Mo, the miller.": false, "Kit says so.": false} {
		if narrates(line, "Mo") != want {
			t.Errorf("%q: not %t", line, want)
		}
	}
}

func TestALineThatLoopsIsCaught(t *testing.T) {
	for line, want := range map[string]bool{"Well, and a... and a... and a... and a... and a... and a...": true, "No, no, no. Not the tea, not the scone.": false, "": false} {
		if loops(line) != want {
			t.Errorf("%q: not %t", line, want)
		}
	}
}

func TestASentenceThatOnlyEchoesIsDropped(t *testing.T) {
	before := []npc.Line{{Text: "What do you like best about it? It's the same with any craft."}}
	for line, want := range map[string]string{
		"Well, it's the same with any craft. Goodbye!":           "Goodbye!",
		"I must go and feed the hens. I must go and feed them.":  "I must go and feed the hens.",
		"It's the same with any craft.":                          "It's the same with any craft.",
		"Hm... What I like best about it is the quiet. And you?": "Hm... What I like best about it is the quiet. And you?",
	} {
		if got := unrepeated(line, before); got != want {
			t.Errorf("%q became %q", line, got)
		}
	}
}

func TestAFeelingIsReadAsTheNearestThatTheTownHas(t *testing.T) {
	for name, want := range map[string]npc.Emotion{"Disgusted": npc.Disgusted, "disappointed": npc.Sad, "peckish": "", "": ""} {
		if got := emotion(name); got != want {
			t.Errorf("%q became %q", name, got)
		}
	}
}

func TestTextThatASchemaCutOffIsMended(t *testing.T) {
	for text, want := range map[string]string{"Mo is sad. Kit, too, is": "Mo is sad.", "Mo is sad, knowing that": "Mo is sad.", "Mo, sadly": "Mo, sadly"} {
		if got := within(text, 23); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
}
