package english_test

import (
	"testing"

	"hearsay/cognition/instinct/english"
	"hearsay/npc"
)

var (
	ada = &npc.Persona{Name: "Ada Finch", Pronoun: "she"}
	bo  = &npc.Persona{Name: "Bo Reed", Pronoun: "he"}
	cy  = &npc.Persona{Name: "Cy Lamb", Pronoun: "she"}
	dee = &npc.Persona{Name: "Dee Marsh"}
)

func TestSpoken(t *testing.T) {
	for text, want := range map[string]string{
		"Ada Finch is throwing a party":                        "I am throwing a party",
		"Bo Reed was seen with Ada Finch":                      "you were seen with me",
		"Ada Finch has never forgiven Bo Reed for his remarks": "I have never forgiven you for your remarks",
		"Ada Finch's cat bit Bo Reed's ankle":                  "my cat bit your ankle",
		"Cy Lamb thinks that Ada Finch worries too much":       "Cy thinks that I worry too much",
		"Ada bakes bread and sells it to her neighbours":       "I bake bread and sell it to my neighbours",
		"Cy Lamb lent her ladder to Ada Finch":                 "Cy lent her ladder to me",
		"Ada Finch doesn't trust herself":                      "I don't trust myself",
		"Bo Reed secretly watches the pub, and he is ashamed":  "you secretly watch the pub, and you are ashamed",
		"Cy Lamb and Ada Finch are courting":                   "Cy and I are courting",
		"Ada Finch and Cy Lamb are courting":                   "Cy and I are courting",
		"Ada Finch and Zed Quill have met":                     "Zed Quill and I have met",
		"Ada Finch and Bo Reed were friends":                   "you and I were friends",
		"Ada Lovelace works at Ada's Bakery":                   "Ada Lovelace works at Ada's Bakery",
		"Cy left, and Ada deems it rude":                       "Cy left, and I deem it rude",
		"the fault was Ada Finch's":                            "the fault was mine",
		"":                                                     "",
	} {
		got := english.Spoken(text, english.Person{Persona: ada, Role: english.Speaker}, english.Person{Persona: bo, Role: english.Listener}, english.Person{Persona: cy})
		if got != want {
			t.Errorf("%q became %q, not %q", text, got, want)
		}
	}
}

func TestSpokenOfSomeoneImplied(t *testing.T) {
	const want = "saying that I would lose my shop"
	if got := english.Spoken("saying that she would lose her shop", english.Person{Persona: ada, Role: english.Speaker, Implied: true}); got != want {
		t.Errorf("got %q", got)
	}
}

func TestReported(t *testing.T) {
	for _, c := range []struct {
		text              string
		speaker, listener *npc.Persona
		want              string
	}{
		{"I think you are hiding my keys", ada, bo, "Ada Finch thinks Bo Reed is hiding her keys"},
		{"you want to tell them how you feel", bo, bo, "Bo Reed wants to tell them how he feels"},
		{"I never go out and hate myself", ada, bo, "Ada Finch never goes out and hates herself"},
		{"I am sure that I am right", dee, bo, "Dee Marsh is sure that they are right"},
		{"the mayor owes you money", ada, bo, "the mayor owes Bo Reed money"},
		{"I can sing and dance", ada, bo, "Ada Finch can sing and dance"},
	} {
		if got := english.Reported(c.text, c.speaker, c.listener); got != c.want {
			t.Errorf("%q became %q, not %q", c.text, got, c.want)
		}
	}
}

func TestSmallChanges(t *testing.T) {
	for _, c := range []struct {
		change     func(string) string
		text, want string
	}{
		{english.Expand, "im sure u can’t, and it's been years", "I am sure you can not, and it has been years"},
		{english.Expand, "What's Bo's job?", "What is Bo's job?"},
		{english.Contract, "I am sure it is not what it is", "I'm sure it's not what it is"},
		{english.Contract, "I have a cat and I do not mind", "I have a cat and I don't mind"},
		{english.A, "hour of song", "an hour of song"},
		{english.A, "union meeting", "a union meeting"},
		{english.A, "the fair", "the fair"},
		{english.Gerund, "run", "running"},
		{english.Gerund, "write", "writing"},
		{english.Gerund, "sing", "singing"},
		{english.Gerund, "visit", "visiting"},
		{english.Clause, "It is market day.", "it is market day"},
		{english.Clause, "Ada is ill.", "Ada is ill"},
	} {
		if got := c.change(c.text); got != c.want {
			t.Errorf("%q became %q, not %q", c.text, got, c.want)
		}
	}
}

func TestListsMatchWholeWords(t *testing.T) {
	const l english.List = "art make_up burn*"
	for text, want := range map[string]bool{"modern art": true, "a party": false, "go and make up": true, "it is burning": true, "heartburn": false, "": false} {
		if l.In(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}
