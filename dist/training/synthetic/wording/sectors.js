/** What each line of business bills for. "{}" stands for a brand, "#" for a small number and "@" for a month. */
// biome-ignore format: one language a row
export const SECTORS = [
    [
        "{} Pro plan (monthly)|# user seats|Cloud storage # GB|Domain renewal {}.com|Virtual server S#|API requests, tier #|Premium support @|SSL certificate|Data transfer out|{} Enterprise licence, # months|Backup add-on|Usage for @",
        "{} Webhosting Paket M|Domain {}.de|Cloud-Speicher # GB|Softwarepflege @|Lizenz {} für # Benutzer|Server Grundgebühr",
        "Abonnement {} Pro|Nom de domaine {}.fr|Stockage # Go|Licence # utilisateurs|Hébergement @",
        "{} abonnement @|Domeinnaam {}.nl|Opslag # GB|Licentie # gebruikers",
    ],
    [
        "Room charge, # nights|Double room with breakfast|City levy|Minibar|Parking|Laundry service|Late check-out|Conference room #|Restaurant dinner|Airport transfer",
        "Übernachtung Einzelzimmer|Frühstück|Kurtaxe|Tiefgarage|Minibar|Tagungsraum #|Doppelzimmer # Nächte",
        "Nuitée chambre double|Petit déjeuner|Parking|Séjour # nuits|Blanchisserie",
        "Overnachting|Ontbijt|Parkeren|Zaalhuur|Verblijf # nachten",
    ],
    [
        "Mobile plan {} # GB|Line rental @|International calls|Roaming data|Broadband # Mbps|Router rental|Text messages|Standing charge|Peak usage|Off-peak usage|Network charges",
        "Grundpreis @|Arbeitspreis|Mobilfunk Tarif {} #|Verbindungen ins Ausland|DSL # Anschluss|Netzentgelt|Messstellenbetrieb",
        "Forfait {} # Go|Communications hors forfait|Abonnement fibre @|Heures creuses|Heures pleines|Location box",
        "Vastrecht @|Mobiel {} # GB|Belkosten buiten bundel|Internet # Mbit|Netbeheerkosten",
    ],
    [
        "Professional services for @|Review of draft agreement and call with client|Bookkeeping @|Preparation of annual accounts|Workshop, # participants|Project management, phase #|Mileage # km|Logo design for {}|On-site visit and written report|Sprint # development",
        "Beratungsleistung @|Erstellung des Jahresabschlusses|Projektleitung Phase #|Reisekosten # km|Workshop mit # Teilnehmern|Konzeption und Gestaltung für {}",
        "Honoraires @|Rédaction du contrat et suivi du dossier|Frais de déplacement # km|Gestion de projet, lot #|Création graphique pour {}",
        "Advieswerkzaamheden @|Opstellen jaarrekening|Reiskosten # km|Projectleiding fase #|Ontwerp voor {}",
    ],
    [
        "Replace brake pads, front axle|Oil change # W-40|Copper pipe # mm x 2 m|Remove and dispose of old fittings|Call-out charge|Hex bolt M# x 40, zinc plated, box of 100|{} wall paint white # L|Pallet, # kg|Scaffold hire, week #",
        "Bremsbeläge vorne erneuern|Kupferrohr # mm x 2 m|Demontage und Entsorgung der Altanlage|Sechskantschraube M# x 40 verzinkt|Monteurstunden KW #|Kleinmaterial|{} Wandfarbe weiß # l",
        "Remplacement plaquettes de frein|Tube cuivre # mm|Dépose et évacuation de l'existant|Fournitures diverses|Vis inox M# x 40, boîte de 100",
        "Remblokken vervangen|Koperen buis # mm|Afvoeren oud materiaal|Klein materiaal|Arbeidsloon week #",
    ],
];
/** Labels of lines under an item's name that are no part of it. */
// biome-ignore format: one language a row
export const ITEM_NOTES = [
    "S/N|Serial No.|EAN|Batch|HS Code|Lot", "Seriennr.|EAN|GTIN|Charge|Zolltarifnr.", "N° de série|EAN|Lot", "Serienummer|EAN", "Nº de serie|Lote", "Matricola|Lotto",
];
/** Columns that no item field asks for, each with the pattern of its cells. */
export const SPARE_COLUMNS = [
    [["Weight", "Gewicht", "Poids", "Gewicht", "Peso", "Peso"], "9.9|99.9"],
    [["Backorder|B/O", "Rückstand", "Reliquat", "Nalevering", "Pendiente", "Residuo"], "0|0|9"],
    [["Bin|Whse", "Lager", "Dépôt", "Magazijn", "Almacén", "Magazzino"], "A9|99"],
    [["HSN|Tariff", "Warengruppe", "Famille", "Groep", "Familia", "Gruppo"], "9999"],
    [["Tax Code", "St.-Schl.", "Code TVA", "Btw-code", "Clave", "Cod. IVA"], "A|9"],
];
