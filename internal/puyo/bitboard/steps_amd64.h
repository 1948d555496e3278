// The method is that of Popping, WithNuisance and squeeze in Go. A plane fits half of a register,
// with a column in each 16-bit lane, so the macros play two boards at once.

#define ONES      Y0
#define TWOS      Y1
#define FOURS     Y2
#define GONE      Y3
#define ABOVE     Y4
#define RIGHT     Y5
#define MINUS_TWO Y12
#define UNDER_TOP Y13
#define VISIBLE   Y14
#define MINUS_ONE Y15

// The two spare lanes of a plane are always empty, so they need no masking.
#define LOAD_CONSTANTS \
	VPCMPEQW MINUS_ONE, MINUS_ONE, MINUS_ONE \
	VPADDW   MINUS_ONE, MINUS_ONE, MINUS_TWO \
	VPSRLW   $4, MINUS_ONE, VISIBLE          \
	VPSRLW   $5, MINUS_ONE, UNDER_TOP

// MATCHES keeps, of the places in out, those whose cell is that of the neighbour that a shift brings in.
#define MATCHES(SHIFT, by, out) \
	SHIFT  by, ONES, Y7  \
	SHIFT  by, TWOS, Y8  \
	SHIFT  by, FOURS, Y9 \
	VPXOR  ONES, Y7, Y7  \
	VPXOR  TWOS, Y8, Y8  \
	VPXOR  FOURS, Y9, Y9 \
	VPOR   Y7, Y8, Y8    \
	VPANDN out, Y9, out  \
	VPANDN out, Y8, out

// FIND_LINKS sets ABOVE and RIGHT.
#define FIND_LINKS \
	VPXOR TWOS, FOURS, Y6      \
	VPOR  ONES, Y6, Y6         \ // coloured
	VPAND UNDER_TOP, Y6, ABOVE \
	VPAND VISIBLE, Y6, RIGHT   \
	MATCHES(VPSRLW, $1, ABOVE) \
	MATCHES(VPSRLDQ, $2, RIGHT)

// FIND_CORE sets GONE to the cores of the groups of four or more.
#define FIND_CORE \
	VPADDW  ABOVE, ABOVE, Y6 \ // below
	VPSLLDQ $2, RIGHT, Y7    \ // left
	VPAND   ABOVE, Y6, Y8    \ // bothUpright
	VPAND   RIGHT, Y7, Y9    \ // bothLevel
	VPOR    ABOVE, Y6, Y6    \ // anyUpright
	VPOR    RIGHT, Y7, Y7    \ // anyLevel
	VPOR    Y8, Y9, Y8       \
	VPAND   Y6, Y7, Y6       \
	VPAND   Y6, Y8, GONE     \ // three
	VPOR    Y6, Y8, Y6       \ // two
	VPSRLW  $1, Y6, Y7       \
	VPSRLDQ $2, Y6, Y8       \
	VPAND   ABOVE, Y6, Y9    \
	VPAND   RIGHT, Y6, Y6    \
	VPAND   Y9, Y7, Y7       \ // stacked
	VPAND   Y6, Y8, Y8       \ // abreast
	VPADDW  Y7, Y7, Y6       \
	VPSLLDQ $2, Y8, Y9       \
	VPOR    Y7, GONE, GONE   \
	VPOR    Y8, Y6, Y6       \
	VPOR    Y9, GONE, GONE   \
	VPOR    Y6, GONE, GONE

// SPREAD adds to GONE the puyos that are one link from it.
#define SPREAD \
	VPAND   ABOVE, GONE, Y6 \
	VPSRLW  $1, GONE, Y7    \
	VPAND   RIGHT, GONE, Y8 \
	VPSRLDQ $2, GONE, Y9    \
	VPADDW  Y6, Y6, Y6      \
	VPAND   ABOVE, Y7, Y7   \
	VPSLLDQ $2, Y8, Y8      \
	VPAND   RIGHT, Y9, Y9   \
	VPOR    GONE, Y6, Y6    \
	VPOR    Y8, Y9, Y8      \
	VPOR    Y7, Y6, Y6      \
	VPOR    Y8, Y6, GONE

// ADD_NUISANCE adds to GONE the visible nuisance that touches it. Every puyo in GONE touches another.
#define ADD_NUISANCE \
	VPAND   TWOS, FOURS, Y10  \
	VPADDW  GONE, GONE, Y6    \
	VPSRLW  $1, GONE, Y7      \
	VPSLLDQ $2, GONE, Y8      \
	VPSRLDQ $2, GONE, Y9      \
	VPAND   VISIBLE, Y10, Y10 \
	VPOR    Y6, Y7, Y6        \
	VPOR    Y8, Y9, Y8        \
	VPOR    GONE, Y10, Y10    \
	VPOR    Y6, Y8, Y6        \
	VPAND   Y10, Y6, GONE

// DROP moves all but the places in Y7 down a row. The average of a lane and a part of it is that part plus half of the rest.
#define DROP \
	VPAND  Y7, ONES, Y8     \
	VPAND  Y7, TWOS, Y9     \
	VPAND  Y7, FOURS, Y10   \
	VPAVGW Y8, ONES, ONES   \
	VPAVGW Y9, TWOS, TWOS   \
	VPAVGW Y10, FOURS, FOURS

// CLOSE_GAP closes the lowest gap of every column. GONE less one has the places below that gap, and the other gaps, which are empty.
#define CLOSE_GAP \
	VPADDW MINUS_ONE, GONE, Y7 \
	VPAND  Y7, GONE, GONE      \
	DROP

// CLOSE_NEXT_GAP does that for gaps that have just sunk a row. The average with -2 halves GONE and takes one away, in one step.
#define CLOSE_NEXT_GAP \
	VPAVGW MINUS_TWO, GONE, Y7 \
	VPSRLW $1, GONE, GONE      \
	VPAND  Y7, GONE, GONE      \
	DROP

// FALL empties GONE and closes its gaps. They are closed four a column at a time, which is cheaper than a wrong branch.
#define FALL(more, fallen) \
	VPANDN ONES, GONE, ONES   \
	VPANDN TWOS, GONE, TWOS   \
	VPANDN FOURS, GONE, FOURS \
	CLOSE_GAP                 \
	CLOSE_NEXT_GAP            \
	CLOSE_NEXT_GAP            \
	CLOSE_NEXT_GAP            \
	VPTEST GONE, GONE         \
	JZ     fallen             \
more:                         \
	CLOSE_NEXT_GAP            \
	CLOSE_NEXT_GAP            \
	CLOSE_NEXT_GAP            \
	CLOSE_NEXT_GAP            \
	VPTEST GONE, GONE         \
	JNZ    more               \
fallen:
