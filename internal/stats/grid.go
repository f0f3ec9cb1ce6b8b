package stats

import (
	"slices"

	"example.org/assay/datasets/lots"
)

// A grid numbers a day's cells in the order of their names. A cell is one
// product in one market.
//
// For any real day the grid has every cell. Where a file has so many names that
// this would fill the memory, it lists only the cells that have a row.
type grid struct {
	markets int64
	cells   int32
	listed  []int64 // their places in the whole grid, or nil
}

// maxCells is the size of the largest grid that has every cell.
const maxCells = 1 << 16

func newGrid(product, market lots.Text) grid {
	g := grid{markets: int64(len(market.Names))}
	if cells := int64(len(product.Names)) * g.markets; cells <= maxCells {
		g.cells = int32(cells)
		return g
	}
	g.listed = make([]int64, len(product.Codes))
	for row, code := range product.Codes {
		g.listed[row] = int64(code)*g.markets + int64(market.Codes[row])
	}
	slices.Sort(g.listed)
	g.listed = slices.Compact(g.listed)
	g.cells = int32(len(g.listed))
	return g
}

// cell returns the number of a cell, or of the next one if it is not listed.
func (g *grid) cell(product, market int32) int32 {
	place := int64(product)*g.markets + int64(market)
	if g.listed == nil {
		return int32(place)
	}
	i, _ := slices.BinarySearch(g.listed, place)
	return int32(i)
}

// locate writes the cell of each row into cells.
func (g *grid) locate(cells, products, markets []int32) {
	products, markets = products[:len(cells)], markets[:len(cells)]
	if g.listed != nil {
		for row := range cells {
			cells[row] = g.cell(products[row], markets[row])
		}
		return
	}
	width := int32(g.markets) // cell is too large to be inlined, and this loop is hot
	for row := range cells {
		cells[row] = products[row]*width + markets[row]
	}
}

// cellsOf returns the range of a product's cells.
func (g *grid) cellsOf(product int32) (from, to int32) {
	return g.cell(product, 0), g.cell(product+1, 0)
}

// marketOf returns the code of a cell's market.
func (g *grid) marketOf(cell int32) int32 {
	if g.listed == nil {
		return cell % int32(g.markets)
	}
	return int32(g.listed[cell] % g.markets)
}
