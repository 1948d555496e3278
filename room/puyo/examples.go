package puyo

// Example is a field that shows one idea, ready to pop.
type Example struct {
	ID     string `json:"id"`
	Field  Field  `json:"field"`
	Chains int    `json:"chains"`
}

var exampleRows = []struct{ id, rows string }{
	{"two", "G..... RG.... RRG... RGBB.."},
	{"stairs", "G..... RBYR.. RGBYR. RGBYR. RGBYR."},
	{"sandwich", ".GBYR. RRGBY. RGBYR. RGBYRR"},
	{"nuisance", "..Y... .BO... GOO... ROBYO. ROBYOO RRGYOO OGGBOO"},
	{"rainbow", "...YYB ...YBB ..GBRP ..GRPP GGYRRP"},
	{"hidden", "G..... G..... G..... G..... Y..... Y..... B..... B..... Y..... B..... B..... RR.... RRYB.."},
	{"ten", "R...GR Y...RR YG.BYG RR.RYG GGYRBY GYGYRR GYGYBY RGYBRG"},
	{"long", "BG.R.Y BBYRRG BYBYRB YBRYBG YYGYGG BGYBYG GYGRRB BBGRBB BYRBGG YBYBRG YGYGRB GGBGRB YBGYYB"},
}

// Examples returns fields to learn from, the simplest first.
func Examples() []Example {
	examples := make([]Example, len(exampleRows))
	for i, e := range exampleRows {
		field, err := Parse([]byte(e.rows))
		if err != nil {
			panic("puyo: example " + e.id + ": " + err.Error())
		}
		examples[i] = Example{e.id, field, field.Resolve().Chains}
	}
	return examples
}
