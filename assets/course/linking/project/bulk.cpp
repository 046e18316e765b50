namespace bulk {
const int usual = 8, discount = 2;
}

extern "C" int page_price() { return bulk::usual - bulk::discount; }
